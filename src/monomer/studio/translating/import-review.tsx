import { Box, Button, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import equal from 'fast-deep-equal';
import { useId, useState, type ReactNode } from 'react';
import { useStudio } from '../context';
import { ValueDiff } from '../fields/value-diff';
import { keepsBases } from '../forms/outdated-translations';
import { useTexts } from '../language';
import { useNames } from '../publishing/names';
import { useProblemText } from '../publishing/problem-texts';
import { Tick } from '../publishing/tick';
import { importTexts } from './import-texts';
import { isSafe, type Arrival, type PlacedFault } from './incoming';

const groups = ['doubtful', 'refused', 'ready', 'untranslated', 'there'] as const;
type Group = (typeof groups)[number];

const rowsAtOnce = 40;

function groupOf(arrival: Arrival): Group {
  const { offer, faults } = arrival;
  if (!offer)
    return faults.every(({ name }) => name === 'untranslated') ? 'untranslated' : 'refused';
  if (offer.isThere) return 'there';
  const isPlain = isSafe(arrival) && faults.length === 0 && offer.sentSource === undefined;
  return isPlain ? 'ready' : 'doubtful';
}

interface Choosing {
  ticked: ReadonlySet<string>;
  onTick: (keys: readonly string[], isTicked: boolean) => void;
}

function Faults({ faults }: { faults: readonly PlacedFault[] }): ReactNode {
  const text = useTexts(importTexts);
  const describe = useProblemText();
  const say = (fault: PlacedFault): string => {
    if (fault.name === 'rule') return describe(fault.cause);
    if (fault.name === 'code') return text.codes[fault.fault](String(fault.code));
    return fault.name === 'language' ? text.language(fault.tag) : text.faults[fault.name];
  };
  return faults.map((fault, index) => (
    <Text key={index} color="red.fg">
      {fault.passage && text.passage(fault.passage)} {say(fault)}
    </Text>
  ));
}

function Row({ arrival, ticked, onTick }: Choosing & { arrival: Arrival }): ReactNode {
  const studio = useStudio();
  const text = useTexts(importTexts);
  const names = useNames();
  const { key, item, address, offer, faults, excerpt } = arrival;
  const place = item
    ? `${names.item(item)} › ${names.field(item, address)}`
    : `${text.deletedItem} · ${excerpt}`;
  const group = groupOf(arrival);
  if (!item || !offer || offer.isThere) {
    return (
      <Box as="li" py="2" borderTopWidth="1px">
        <Text>{place}</Text>
        {group === 'refused' && <Faults faults={faults} />}
      </Box>
    );
  }
  const { [studio.space.defaultLocale]: source, [address.locale]: present } =
    item.fields[address.field] ?? {};
  const warning = (words: string): ReactNode => <Text color="orange.fg">{words}</Text>;
  return (
    <Stack as="li" gap="1" py="2" borderTopWidth="1px">
      <Tick isTicked={ticked.has(key)} onChange={(isTicked) => onTick([key], isTicked)}>
        {place}
      </Tick>
      <Stack gap="1" ps="7" textStyle="xs">
        {equal(present, offer.value) ? (
          <Text color="fg.muted">{text.confirms}</Text>
        ) : (
          <ValueDiff item={item} field={address.field} from={present} to={offer.value} />
        )}
        {offer.isOvertaken && warning(text.overtaken)}
        {offer.isCopy && warning(text.copy)}
        <Faults faults={faults} />
        {faults.length > 0 && warning(text.partial)}
        {offer.sentSource !== undefined && (
          <>
            {warning(keepsBases(studio) ? text.sourceChanged : text.sourceChangedHosted)}
            <ValueDiff item={item} field={address.field} from={offer.sentSource} to={source} />
          </>
        )}
      </Stack>
    </Stack>
  );
}

function Rows(props: Choosing & { group: Group; arrivals: readonly Arrival[] }): ReactNode {
  const { group, arrivals, ...choosing } = props;
  const text = useTexts(importTexts);
  const id = useId();
  const isQuiet = group === 'untranslated' || group === 'there';
  const [shown, setShown] = useState(isQuiet ? 3 : rowsAtOnce);
  const keys = arrivals.map(({ key }) => key);
  const areAll = keys.every((key) => choosing.ticked.has(key));
  if (arrivals.length === 0) return null;
  return (
    <Stack as="section" aria-labelledby={id} gap="1" overflowWrap="anywhere">
      <HStack justify="space-between">
        <Heading id={id} as="h3" textStyle="sm" fontFamily="body">
          {text.groups[group]} ({arrivals.length})
        </Heading>
        {(group === 'ready' || group === 'doubtful') && arrivals.length > 1 && (
          <Button size="2xs" variant="ghost" onClick={() => choosing.onTick(keys, !areAll)}>
            {areAll ? text.none : text.all}
          </Button>
        )}
      </HStack>
      <Box as="ul" color={isQuiet ? 'fg.muted' : undefined}>
        {arrivals.slice(0, shown).map((arrival) => (
          <Row key={arrival.key} arrival={arrival} {...choosing} />
        ))}
      </Box>
      {shown < arrivals.length && (
        <Button size="xs" variant="outline" onClick={() => setShown(shown + rowsAtOnce)}>
          {text.more(arrivals.length - shown)}
        </Button>
      )}
    </Stack>
  );
}

/** Every field of a file, with what it would change and what speaks against that. */
export function ImportReview({
  arrivals,
  ...choosing
}: Choosing & { arrivals: readonly Arrival[] }): ReactNode {
  return groups.map((group) => (
    <Rows
      key={group}
      group={group}
      arrivals={arrivals.filter((arrival) => groupOf(arrival) === group)}
      {...choosing}
    />
  ));
}
