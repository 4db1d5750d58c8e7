import { Alert, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { FileUp, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { StudioContext, useStudio } from '../context';
import { keyOf } from '../data/entities';
import { StudioLink } from '../frame/studio-link';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { useLanguage, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { useNames } from '../publishing/names';
import { destinationOf, studioAt, type Destination } from './destination';
import { ImportReview } from './import-review';
import { importTexts } from './import-texts';
import { isSafe, reviewFile, type Arrival } from './incoming';
import { keepLastImport, readLastImport, type LastImport } from './last-import';
import { releaseOf } from './outgoing';
import { writeOf, writeTranslations, type Outcome } from './write-translations';
import { UnreadableFile, xliffLimits } from './xliff/parse-xml';
import { readXliff, type IncomingFile } from './xliff/read';

interface Reviewed extends Destination {
  name: string;
  foreign: number;
  arrivals: Arrival[];
}

type Result = Outcome & { isUndo: boolean };

function Report({
  result: { undo, failures, isUndo },
  arrivals = [],
  onLeave,
}: {
  result: Result;
  arrivals?: readonly Arrival[];
  onLeave: () => void;
}): ReactNode {
  const text = useTexts(importTexts);
  const names = useNames();
  const items = new Map(arrivals.map(({ address, item }) => [keyOf(address), item]));
  return (
    <>
      <Alert.Root status={undo.length > 0 ? 'success' : 'neutral'} role="status">
        <Alert.Indicator />
        <Alert.Title>{(isUndo ? text.undone : text.written)(undo.length)}</Alert.Title>
      </Alert.Root>
      {failures.length > 0 && (
        <Alert.Root status="warning" role="alert">
          <Alert.Indicator />
          <Alert.Content gap="2" overflowWrap="anywhere">
            <Alert.Title>{text.failed}</Alert.Title>
            <Stack as="ul">
              {failures.map(({ write, error }, index) => {
                const item = items.get(keyOf(write));
                return (
                  <li key={index}>
                    <StudioLink
                      href={studioPaths.field(write)}
                      textDecoration="underline"
                      onClick={onLeave}
                    >
                      {item
                        ? `${names.item(item)} › ${names.field(item, write)}`
                        : `${write.id} › ${write.field} (${write.locale})`}
                    </StudioLink>
                    <Text>{error?.message ?? text.changed}</Text>
                  </li>
                );
              })}
            </Stack>
          </Alert.Content>
        </Alert.Root>
      )}
    </>
  );
}

interface Props {
  /** Where a file goes that names no release, if not to where the editor works. */
  release?: string;
  /** Something was written. */
  onChanged?: () => unknown;
  onClose: () => void;
}

export default function ImportDialog({ release, onChanged, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(importTexts);
  const language = useLanguage();
  const task = useTask();
  const input = useRef<HTMLInputElement>(null);
  const [reviewed, setReviewed] = useState<Reviewed>();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [result, setResult] = useState<Result>();
  const [done, setDone] = useState(0);
  const [last, setLast] = useState(() => readLastImport(studio));

  async function read(chosen: File): Promise<IncomingFile> {
    try {
      if (chosen.size > xliffLimits.bytes) throw new UnreadableFile('tooLarge');
      return readXliff(new Uint8Array(await chosen.arrayBuffer()));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const limit = error.fault === 'tooMany' ? xliffLimits.units : xliffLimits.bytes / 1024 / 1024;
      const message = text.unreadable[error.fault](error.detail || limit.toLocaleString(language));
      throw new Error(message, { cause: error });
    }
  }

  async function open(chosen: File): Promise<void> {
    setReviewed(undefined);
    setResult(undefined);
    const file = await read(chosen);
    await studio.store.saveAll();
    const destination = await destinationOf(studio, releaseOf(file.originals) ?? release);
    const arrivals = await reviewFile(file, destination.studio);
    setTicked(new Set(arrivals.filter(isSafe).map(({ key }) => key)));
    setReviewed({ ...destination, name: chosen.name, foreign: file.foreign, arrivals });
  }

  function finish(outcome: Result, kept: LastImport | undefined): void {
    keepLastImport(studio, kept);
    setLast(kept);
    setResult(outcome);
    void onChanged?.();
  }

  async function write({ name, arrivals, studio: place }: Reviewed): Promise<void> {
    const writes = arrivals.filter(({ key }) => ticked.has(key)).map(writeOf);
    const kept = ({ undo }: Outcome): LastImport | undefined =>
      undo.length > 0 ? { name, release: place.release, undo } : last;
    let keptAt = 0;
    setDone(0);
    const outcome = await writeTranslations(writes, place, (soFar) => {
      if (Date.now() - keptAt < 1000) return;
      keptAt = Date.now();
      setDone(soFar.undo.length + soFar.failures.length);
      // An import that a reload cuts short can be undone too.
      keepLastImport(studio, kept(soFar));
    });
    finish({ ...outcome, isUndo: false }, kept(outcome));
  }

  async function undo(imported: LastImport): Promise<void> {
    await studio.store.saveAll();
    const outcome = await writeTranslations(imported.undo, studioAt(studio, imported.release));
    // What only failed for now can be tried again.
    const left = outcome.failures.flatMap((each) => (each.error ? each.write : []));
    finish({ ...outcome, isUndo: true }, left.length > 0 ? { ...imported, undo: left } : undefined);
  }

  function onTick(keys: readonly string[], isTicked: boolean): void {
    const next = new Set(ticked);
    for (const key of keys) next[isTicked ? 'add' : 'delete'](key);
    setTicked(next);
  }

  const review = result ? undefined : reviewed;
  const action = review && (
    <Button
      disabled={ticked.size === 0}
      loading={task.isBusy}
      loadingText={text.progress(done, ticked.size)}
      onClick={() => task.run(() => write(review))}
    >
      {text.write(ticked.size)}
    </Button>
  );
  return (
    <TaskDialog title={text.title} size="lg" action={action} isBusy={task.isBusy} onClose={onClose}>
      {!reviewed && !result && <Text>{text.about}</Text>}
      <HStack wrap="wrap">
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ target }) => {
            const [chosen] = target.files ?? [];
            // So that the same file can be chosen again, once it is mended.
            target.value = '';
            if (chosen) task.run(() => open(chosen));
          }}
        />
        <Button
          size="sm"
          variant={(reviewed ?? result) ? 'outline' : 'solid'}
          loading={task.isBusy && !reviewed}
          disabled={task.isBusy}
          onClick={() => input.current?.click()}
        >
          <FileUp /> {reviewed ? text.another : text.choose}
        </Button>
        {review && (
          <Text color="fg.muted" overflowWrap="anywhere">
            {review.name}
          </Text>
        )}
      </HStack>
      <Failure error={task.error} />
      {review && (
        <StudioContext value={review.studio}>
          <Text role="status">
            {review.isClosed && `${text.closed} `}
            {review.release ? text.intoRelease(review.release.title) : text.intoDrafts}
            {review.foreign > 0 && ` ${text.foreign(review.foreign)}`}
          </Text>
          <ImportReview arrivals={review.arrivals} {...{ ticked, onTick }} />
        </StudioContext>
      )}
      {result && <Report result={result} arrivals={reviewed?.arrivals} onLeave={onClose} />}
      {last && !review && (
        <HStack wrap="wrap" justify="space-between" borderTopWidth="1px" pt="4">
          <Text color="fg.muted" overflowWrap="anywhere">
            {text.last(last.name)}
          </Text>
          <Button
            size="sm"
            variant="outline"
            disabled={task.isBusy}
            onClick={() => task.run(() => undo(last))}
          >
            <Undo2 /> {text.undo}
          </Button>
        </HStack>
      )}
    </TaskDialog>
  );
}
