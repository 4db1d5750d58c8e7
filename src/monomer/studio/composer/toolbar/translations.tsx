import { Badge, Box, Button, Menu, Portal, Text } from '@chakra-ui/react';
import { Check, Languages } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStudio, type Studio } from '../../context';
import { keyOf, type FieldAddress, type Ref } from '../../data/entities';
import { missingTranslations } from '../../forms/missing-translations';
import { defineTexts, useTexts } from '../../language';
import { useNames } from '../../publishing/names';
import { treeOf } from '../../store/tree';
import type { View } from '../use-view';

const texts = defineTexts({
  en: {
    label: (count: number) => `Missing translations: ${count}`,
    short: 'To translate',
    missing: (count: number) => `${count} missing`,
    complete: 'Everything is translated',
  },
  pt: {
    label: (count) => `Traduções pendentes: ${count}`,
    short: 'A traduzir',
    missing: (count) => `${count} ${count === 1 ? 'pendente' : 'pendentes'}`,
    complete: 'Tudo está traduzido',
  },
  es: {
    label: (count) => `Traducciones pendientes: ${count}`,
    short: 'Por traducir',
    missing: (count) => `${count} ${count === 1 ? 'pendiente' : 'pendientes'}`,
    complete: 'Todo está traducido',
  },
});

/** The count waits for a pause in typing, since it reads the whole page. */
const pauseMilliseconds = 250;

interface Gaps {
  code: string;
  name: string;
  addresses: FieldAddress[];
}

function gapsOf({ space, store }: Studio, root: Ref): Gaps[] {
  const { items } = treeOf(root, store, space);
  return space.locales
    .slice(1)
    .map(({ code, name }) => ({ code, name, addresses: missingTranslations(items, space, code) }));
}

function useGaps(root: Ref): Gaps[] {
  const studio = useStudio();
  const [gaps, setGaps] = useState(() => gapsOf(studio, root));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const recount = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setGaps(gapsOf(studio, root)), pauseMilliseconds);
    };
    recount();
    const unsubscribe = studio.store.subscribe(recount);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [root, studio]);
  return gaps;
}

/** Counts the untranslated fields of all that is open, and leads to each. */
export function Translations({ view }: { view: View }): ReactNode {
  const text = useTexts(texts);
  const gaps = useGaps(view.root);
  const [chosen, setChosen] = useState<FieldAddress>();
  if (gaps.length === 0) return null;

  const count = gaps.reduce((sum, { addresses }) => sum + addresses.length, 0);
  const isShown = ({ code }: Gaps): number => Number(code === view.locale);
  // Only once the menu has closed and given the focus back to its button.
  const showChosen = (): void => {
    if (chosen) view.showField(chosen);
    setChosen(undefined);
  };
  return (
    <Menu.Root lazyMount unmountOnExit onExitComplete={showChosen}>
      <Menu.Trigger asChild>
        <Button
          size="sm"
          variant="ghost"
          px="2"
          aria-label={text.label(count)}
          title={text.label(count)}
        >
          <Languages />
          <Box as="span" hideBelow="xl">
            {text.short}
          </Box>
          <Badge colorPalette={count > 0 ? 'orange' : 'green'}>{count}</Badge>
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content width="min(24rem, 94vw)" maxHeight="min(32rem, 70dvh)">
            {gaps
              .toSorted((one, other) => isShown(other) - isShown(one))
              .map((each) => (
                <LocaleGaps key={each.code} {...each} onChoose={setChosen} />
              ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}

function LocaleGaps({
  code,
  name,
  addresses,
  onChoose,
}: Gaps & { onChoose: (address: FieldAddress) => void }): ReactNode {
  const { store } = useStudio();
  const { missing, complete } = useTexts(texts);
  const names = useNames();
  return (
    <Menu.ItemGroup>
      <Menu.ItemGroupLabel display="flex" justifyContent="space-between">
        {name}{' '}
        {addresses.length > 0 && <Badge colorPalette="orange">{missing(addresses.length)}</Badge>}
      </Menu.ItemGroupLabel>
      {addresses.length === 0 && (
        <Menu.Item value={code} color="fg.muted">
          <Check size={16} /> {complete}
        </Menu.Item>
      )}
      {addresses.map((address) => {
        const item = store.get(address);
        const value = `${keyOf(address)} ${address.field} ${code}`.replaceAll(' ', '-');
        if (!item) return null;
        return (
          <Menu.Item key={value} value={value} display="block" onSelect={() => onChoose(address)}>
            <Text truncate>{names.field(item, address)}</Text>
            <Text truncate textStyle="xs" color="fg.muted">
              {names.item(item)}
            </Text>
          </Menu.Item>
        );
      })}
    </Menu.ItemGroup>
  );
}
