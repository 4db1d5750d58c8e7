import { Button, Field, HStack, Input, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { localeOfPath } from '../../engine/paths';
import { sourcePath } from '../../engine/routing/route-table';
import { useStudio } from '../context';
import type { Ref } from '../data/entities';
import { PickerDialog } from '../fields/links/picker-dialog';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { useTexts } from '../language';
import { useProblemText } from '../publishing/problem-texts';
import { successorTypes } from '../publishing/retirement';
import { checkRows, type Checked } from './check-rows';
import type { Way } from './save-redirects';
import { readAddresses, type SiteAddresses, type StoredRedirect } from './site-addresses';
import { redirectTexts } from './texts';
import { useSaving } from './use-saving';

/** A pasted address may be longer than the path that is kept of it. */
const longestAddress = 2000;

interface Props {
  addresses: SiteAddresses;
  way: Way;
  edited?: StoredRedirect | undefined;
  /** The old address of a new redirect. */
  start?: string | undefined;
  onClose: () => void;
}

export function RedirectDialog({ addresses, way, edited, start, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(redirectTexts);
  const describe = useProblemText();
  const save = useSaving();
  const task = useTask();
  const formId = useId();
  const [values, setValues] = useState({ from: edited?.from ?? start ?? '', to: edited?.to ?? '' });
  const [problem, setProblem] = useState<Checked['problem']>();
  const [isPicking, setPicking] = useState(false);
  const source = sourcePath(values.from);
  const present = addresses.redirects.find(({ from, entity }) =>
    edited ? entity.sys.id === edited.entity.sys.id : from === source,
  );
  // Also the edited one itself, once a colleague has changed it.
  const rival = present?.entity.sys.version === edited?.entity.sys.version ? undefined : present;

  function change(changes: Partial<typeof values>): void {
    setValues({ ...values, ...changes });
    setProblem(undefined);
  }
  function pick({ id }: Ref): void {
    const paths = addresses.table.byId.get(id)?.paths;
    const { code } = localeOfPath(source ?? '/', studio.space.manifest.site);
    const to = paths?.get(code) ?? [...(paths?.values() ?? [])][0];
    if (to) change({ to });
    else setProblem({ side: 'to', flaw: { name: 'noTarget' } });
  }
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (task.isBusy) return;
    task.run(async () => {
      const [row] = await checkRows(
        [{ ...values, edited: edited && present }],
        await readAddresses(studio),
        studio,
      );
      if (!row || row.problem) return setProblem(row?.problem);
      // One that a colleague has made meanwhile is replaced only once it has been shown.
      const { replaced } = row;
      const seen =
        present?.entity ??
        (replaced && {
          ...replaced.entity,
          sys: { ...replaced.entity.sys, version: 0 },
        });
      if (!row.isSame)
        await save([{ seen, fields: row.fields }], {
          title: `${text.list}: ${row.from}`,
          done: text.saved,
        });
      onClose();
    });
  }

  const fieldOf = (side: 'from' | 'to', beside?: ReactNode): ReactNode => (
    <Field.Root required invalid={problem?.side === side}>
      <Field.Label>{text[side]}</Field.Label>
      <HStack width="full">
        <Input
          data-autofocus={side === (start ? 'to' : 'from') || undefined}
          autoCapitalize="none"
          spellCheck={false}
          maxLength={longestAddress}
          value={values[side]}
          onChange={({ target }) => change({ [side]: target.value })}
        />
        {beside}
      </HStack>
      {problem?.side === side ? (
        <Field.ErrorText overflowWrap="anywhere">{describe(problem.flaw)}</Field.ErrorText>
      ) : (
        <Field.HelperText>{text[`${side}Help`]}</Field.HelperText>
      )}
    </Field.Root>
  );
  const action = (
    <Button type="submit" form={formId} loading={task.isBusy}>
      {text.verbs[way]}
    </Button>
  );
  return (
    <TaskDialog
      title={edited ? text.changing : text.add}
      action={action}
      isBusy={task.isBusy}
      onClose={onClose}
    >
      <Failure error={task.error} />
      <form id={formId} style={{ display: 'contents' }} onSubmit={submit}>
        {fieldOf('from')}
        {rival && (
          <Text color="orange.fg" overflowWrap="anywhere">
            {text.replaces(rival.to || '–')}
          </Text>
        )}
        {fieldOf(
          'to',
          <Button variant="outline" onClick={() => setPicking(true)}>
            {text.choose}
          </Button>,
        )}
      </form>
      {isPicking && (
        <PickerDialog
          kind="Entry"
          allowed={successorTypes(studio)}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </TaskDialog>
  );
}
