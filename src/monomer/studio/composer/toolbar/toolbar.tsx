import { Box, Flex, Heading, HStack, NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import { defineTexts, useTexts } from '../../language';
import { ShareButton } from '../../preview/share-button';
import { PublishControls } from '../../publishing/publish-controls';
import { ReleaseControls } from '../../releases/controls';
import { useItemName } from '../item-name';
import type { View } from '../use-view';
import { LiveLink } from './live-link';
import { Translations } from './translations';
import { UndoButtons } from './undo-buttons';

const texts = defineTexts({
  en: { locale: 'Content language' },
  pt: { locale: 'Idioma do conteúdo' },
  es: { locale: 'Idioma del contenido' },
});

interface Props {
  view: View;
  hasPreview: boolean;
  /** Beside the locale switch. */
  children: ReactNode;
}

export function Toolbar({ view, hasPreview, children }: Props): ReactNode {
  const { root, locale } = view;
  const { release } = useStudio();
  return (
    <Flex
      align="center"
      wrap="wrap"
      columnGap="3"
      rowGap="1.5"
      px="4"
      py="2"
      bg="bg"
      borderBottomWidth="1px"
    >
      <Title view={view} />
      <HStack
        gap={{ base: '0', sm: '1' }}
        wrap="wrap"
        order={{ base: 1, lg: 0 }}
        width={{ base: 'full', lg: 'auto' }}
      >
        <LocaleSwitch view={view} />
        <Translations view={view} />
        {children}
        <UndoButtons />
        <Box flex="1" />
        {hasPreview && <ShareButton entryId={root.id} locale={locale} />}
        <LiveLink page={root} locale={locale} />
      </HStack>
      {release ? (
        <ReleaseControls target={root} release={release} />
      ) : (
        <PublishControls target={root} onShowField={view.showField} />
      )}
    </Flex>
  );
}

function Title({ view: { root, locale } }: { view: View }): ReactNode {
  const { kind, title } = useItemName(root, locale);
  return (
    <Heading as="h1" textStyle="lg" flex="1" minWidth={{ base: '24', xl: '48' }} truncate>
      {title ?? kind}
    </Heading>
  );
}

function LocaleSwitch({ view }: { view: View }): ReactNode {
  const { locales } = useStudio().space;
  const label = useTexts(texts).locale;
  if (locales.length < 2) return null;
  return (
    <NativeSelect.Root size="sm" width="auto" maxWidth="44">
      <NativeSelect.Field
        aria-label={label}
        value={view.locale}
        onChange={({ target }) => view.setLocale(target.value)}
      >
        {locales.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
