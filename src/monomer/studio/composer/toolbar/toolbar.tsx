import { Box, Flex, Heading, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import { isTemplate } from '../../data/templates';
import { LanguageSelect } from '../../fields/language-select';
import { usePageChecking } from '../../findings/page-checks';
import { ShareButton } from '../../preview/share-button';
import { PublishControls } from '../../publishing/publish-controls';
import { ReleaseControls } from '../../releases/controls';
import { useItemName } from '../item-name';
import type { View } from '../use-view';
import { BesideSwitch } from './beside-switch';
import { LiveLink } from './live-link';
import { TemplateControls, usePageCopying } from './page-copying';
import { Translations } from './translations';
import { UndoButtons } from './undo-buttons';

interface Props {
  view: View;
  hasPreview: boolean;
  /** Beside the locale switch. */
  children: ReactNode;
}

export function Toolbar({ view, hasPreview, children }: Props): ReactNode {
  const { root, locale } = view;
  const { release, space } = useStudio();
  const copying = usePageCopying(root);
  const checking = usePageChecking(root, locale, view.showField);
  const choices = (
    <>
      {checking.choice}
      {copying.choices}
    </>
  );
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
        <LanguageSelect locales={space.locales} value={locale} onChange={view.setLocale} />
        <BesideSwitch view={view} />
        <Translations view={view} />
        {children}
        <UndoButtons />
        <Box flex="1" />
        {hasPreview && <ShareButton entryId={root.id} locale={locale} />}
        <LiveLink page={root} locale={locale} />
      </HStack>
      {copying.dialog}
      {checking.dialog}
      {isTemplate(root) ? (
        <TemplateControls template={root} />
      ) : release ? (
        <ReleaseControls target={root} release={release} choices={choices} />
      ) : (
        <PublishControls target={root} onShowField={view.showField} choices={choices} />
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
