import { Box, CloseButton, Dialog, HStack, Input, Portal, Spinner, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import useSWR from 'swr';
import { countFound, searchLimits, wordsOf } from '../../shared/words';
import { useStudio } from '../context';
import { contentTypeIdOf, keyOf, refOf } from '../data/entities';
import type { Command } from '../frame/commands';
import { sectionTexts } from '../frame/frame';
import { Failure } from '../frame/task-dialog';
import { useTexts } from '../language';
import { jump, navigate, studioPaths } from '../navigation';
import { hasAddress } from '../store/parts';
import { HitRow } from './hit-row';
import { findHits, type Hit } from './hits';
import { addressOfHit, findHolder } from './holder';
import { findTexts } from './texts';

interface Option {
  key: string;
  group: string;
  content: ReactNode;
  run: () => void;
}

interface Props {
  commands: readonly Command[];
  onClose: () => void;
}

export function Palette({ commands, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(findTexts);
  const sections = useTexts(sectionTexts);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [value, setValue] = useState('');
  const [chosenKey, setChosenKey] = useState<string>();
  const typed = value.trim();
  const words = wordsOf(typed);
  const { data, error, mutate } = useSWR<{ typed: string; hits: Hit[] }, Error>(
    ['find', id, typed],
    async () => ({ typed, hits: await findHits(studio, typed) }),
    { keepPreviousData: true },
  );
  const isCurrent = data?.typed === typed;

  async function open(hit: Hit): Promise<void> {
    const holder = await findHolder(hit.entity, studio).catch(() => undefined);
    jump(addressOfHit(hit, holder, studio));
  }
  const groupOf = ({ entity }: Hit): string => {
    if (entity.sys.type === 'Asset') return sections.assets;
    return hasAddress(contentTypeIdOf(entity), studio.space) ? sections.pages : sections.entries;
  };
  const actions = commands
    .filter(({ label, isRare }) =>
      typed ? words.length > 0 && countFound(label, words) === words.length : !isRare,
    )
    .map(({ label, run }, index) => ({
      key: `${label} ${index}`,
      group: text.actions,
      content: label,
      run,
    }));
  const hits = (error ? [] : (data?.hits ?? [])).map((hit) => ({
    key: keyOf(refOf(hit.entity)),
    group: groupOf(hit),
    content: <HitRow hit={hit} typed={data?.typed ?? ''} />,
    run: () => void open(hit),
  }));
  const lists = [
    {
      path: studioPaths.entries(),
      name: sections.entries,
      has: hits.some(({ group }) => group !== sections.assets),
    },
    {
      path: studioPaths.assets,
      name: sections.assets,
      has: hits.some(({ group }) => group === sections.assets),
    },
  ];
  const further = lists
    .filter(({ has }) => has)
    .map(({ path, name }) => ({
      key: path,
      group: text.further,
      content: text.within(name),
      run: () => navigate(`${path}?${new URLSearchParams({ q: words.join(' ') })}`),
    }));
  // A group stands where its best hit does.
  const all: Option[] = [...actions, ...hits, ...further];
  const groups = [...new Set(all.map(({ group }) => group))];
  const options = groups.flatMap((name) => all.filter(({ group }) => group === name));
  const at = Math.max(
    0,
    options.findIndex(({ key }) => key === chosenKey),
  );
  const activeId = options.length > 0 ? `${id}-${at}` : undefined;
  useEffect(
    () => void document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' }),
    [activeId, typed],
  );

  function choose(run: () => void): void {
    onClose();
    // After this dialog has given the focus back, which another may then take.
    setTimeout(run, 50);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) return setChosenKey(options.at((at + step) % options.length)?.key);
    const option = options[at];
    if (isCurrent || chosenKey !== undefined || actions.length > 0)
      return option && choose(option.run);
    // The rows on the screen are those of fewer letters.
    findHits(studio, typed).then(
      ([first]) => first && choose(() => void open(first)),
      () => undefined,
    );
  }

  return (
    <Dialog.Root
      open
      size={{ mdDown: 'full', md: 'lg' }}
      scrollBehavior="inside"
      motionPreset="none"
      initialFocusEl={() => input.current}
      onOpenChange={onClose}
    >
      <Portal>
        <Dialog.Backdrop animation="none" />
        <Dialog.Positioner>
          <Dialog.Content maxHeight={{ md: 'min(40rem, 100% - 7.5rem)' }}>
            <Dialog.Title srOnly>{text.find}</Dialog.Title>
            <HStack ps="4" pe="2" borderBottomWidth="1px" color="fg.muted">
              {isCurrent || error ? <Search size={16} /> : <Spinner size="sm" />}
              <Input
                ref={input}
                role="combobox"
                aria-label={text.find}
                aria-expanded={options.length > 0}
                aria-controls={id}
                aria-activedescendant={activeId}
                aria-autocomplete="list"
                autoComplete="off"
                spellCheck={false}
                size="lg"
                px="1"
                border="none"
                outline="none"
                color="fg"
                placeholder={text.placeholder}
                maxLength={searchLimits.length}
                value={value}
                onChange={({ target }) => {
                  setValue(target.value);
                  setChosenKey(undefined);
                }}
                onKeyDown={onKeyDown}
              />
              <CloseButton size="sm" aria-label={text.close} onClick={onClose} />
            </HStack>
            {error && (
              <Box p="2">
                <Failure error={error} onRetry={mutate} />
              </Box>
            )}
            <Box
              id={id}
              role="listbox"
              aria-label={text.find}
              aria-busy={!isCurrent}
              hidden={options.length === 0}
              overflowY="auto"
              p="2"
            >
              {groups.map((name) => (
                <div key={name} role="group" aria-label={name}>
                  <Text aria-hidden px="2" pt="2" pb="1" textStyle="xs" color="fg.muted">
                    {name}
                  </Text>
                  {options.map(
                    ({ key, group, content, run }, index) =>
                      group === name && (
                        <HStack
                          key={key}
                          id={`${id}-${index}`}
                          role="option"
                          aria-selected={index === at}
                          gap="3"
                          p="2"
                          scrollMarginTop="10"
                          rounded="sm"
                          cursor="pointer"
                          _selected={{ bg: 'bg.muted', boxShadow: 'inset 2px 0 currentColor' }}
                          onPointerMove={() => setChosenKey(key)}
                          onClick={() => choose(run)}
                        >
                          {content}
                        </HStack>
                      ),
                  )}
                </div>
              ))}
            </Box>
            <Text role="status" p="4" color="fg.muted" srOnly={options.length > 0 || !isCurrent}>
              {isCurrent && (options.length > 0 ? text.count(options.length) : text.nothing)}
            </Text>
            <Text hideBelow="md" px="4" py="2" borderTopWidth="1px" textStyle="xs" color="fg.muted">
              {text.keys}
            </Text>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
