import { Box, Flex, HStack, Span } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { CurrentUser } from '../../shared/accounts/identity';
import { formType } from '../../shared/forms/definition';
import { useStudio } from '../context';
import { entryRef } from '../data/entities';
import { defineTexts, useBuiltInLanguage, useTexts } from '../language';
import { navigate, studioPaths, useLocation } from '../navigation';
import { useStoreValue } from '../store/hooks';
import { Commands } from './commands';
import { LanguageSelect } from './language-select';
import { SaveStatus } from './save-status';
import { StudioLink } from './studio-link';
import { UserMenu } from './user-menu';

export const sectionTexts = defineTexts({
  en: {
    pages: 'Pages',
    entries: 'Content',
    assets: 'Media',
    releases: 'Releases',
    upkeep: 'Upkeep',
    inbox: 'Messages',
  },
  pt: {
    pages: 'Páginas',
    entries: 'Conteúdo',
    assets: 'Mídia',
    releases: 'Lançamentos',
    upkeep: 'Manutenção',
    inbox: 'Mensagens',
  },
  es: {
    pages: 'Páginas',
    entries: 'Contenido',
    assets: 'Medios',
    releases: 'Lanzamientos',
    upkeep: 'Mantenimiento',
    inbox: 'Mensajes',
  },
});

function Sections(): ReactNode {
  const { space, rights } = useStudio();
  // Visitors' messages, and a site's own tools, are for those who may publish everything.
  const isPublisher = rights.may('publish');
  const text = useTexts(sectionTexts);
  const language = useBuiltInLanguage();
  const [section, id] = useLocation().segments;
  const isOnPage = useStoreValue((store) => {
    const open = section === 'entries' && id ? store.get(entryRef(id)) : undefined;
    return open ? space.isPage(open.entity) : !section;
  });
  const links = [
    { label: text.pages, href: studioPaths.pages, isCurrent: isOnPage },
    {
      label: text.entries,
      href: studioPaths.entries(),
      isCurrent: section === 'entries' && !isOnPage,
    },
    { label: text.assets, href: studioPaths.assets, isCurrent: section === 'assets' },
    { label: text.releases, href: studioPaths.releases(), isCurrent: section === 'releases' },
    { label: text.upkeep, href: studioPaths.upkeep(), isCurrent: section === 'upkeep' },
    ...(isPublisher && space.typeById(formType)
      ? [{ label: text.inbox, href: studioPaths.inbox(), isCurrent: section === 'inbox' }]
      : []),
    ...((isPublisher && space.manifest.tools) || []).map(({ slug, label }) => ({
      label: label[language],
      href: `${studioPaths.pages}/${slug}`,
      isCurrent: section === slug,
    })),
  ];
  // A phone has no room for all of them.
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [section]);
  return (
    <Flex
      as="nav"
      aria-label="Studio"
      flex="1"
      overflowX="auto"
      alignSelf="stretch"
      gap={{ base: '3', md: '6' }}
      pe="6"
      maskImage="linear-gradient(to left, transparent, black 1.5rem)"
      ref={row}
    >
      <Commands list={links.map(({ label, href }) => ({ label, run: () => navigate(href) }))} />
      {links.map(({ label, href, isCurrent }) => (
        <StudioLink
          key={href}
          href={href}
          aria-current={isCurrent ? 'page' : undefined}
          display="flex"
          alignItems="center"
          fontWeight="medium"
          color="fg.muted"
          _hover={{ color: 'fg' }}
          _currentPage={{ color: 'fg', boxShadow: 'inset 0 -2px currentColor' }}
        >
          {label}
        </StudioLink>
      ))}
    </Flex>
  );
}

/** The top bar, above a screen that fills the rest of the window. */
export function Frame({
  user,
  banner,
  finder,
  children,
}: {
  user: CurrentUser;
  banner: ReactNode;
  finder: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { name } = useStudio().space.manifest.site;
  return (
    <Flex direction="column" height="100dvh">
      <HStack
        as="header"
        flex="none"
        height="12"
        paddingX="4"
        gap={{ base: '2', md: '3' }}
        bg="bg"
        borderBottomWidth="1px"
      >
        <Span hideBelow="md" marginEnd="6" fontFamily="heading" fontSize="lg" whiteSpace="nowrap">
          {name} <Span color="fg.muted">Studio</Span>
        </Span>
        <Sections />
        {finder}
        <SaveStatus />
        <Box hideBelow="md">
          <LanguageSelect />
        </Box>
        <UserMenu user={user} />
      </HStack>
      {banner}
      <Box as="main" flex="1" minHeight="0" overflow="auto" position="relative">
        {children}
      </Box>
    </Flex>
  );
}
