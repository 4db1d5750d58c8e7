import { Flex, Heading } from '@chakra-ui/react';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { Sheet } from './sheet';
import { Loading, NotFound } from './states';
import { StudioLink } from './studio-link';

export interface Tab {
  href: string;
  label: string;
  isOpen: boolean;
  Screen: ComponentType;
}

/** A heading and a row of links, above the one screen that is open. */
export function TabbedScreen({ title, tabs }: { title: string; tabs: Tab[] }): ReactNode {
  const open = tabs.find(({ isOpen }) => isOpen);
  if (!open) return <NotFound />;
  return (
    <Sheet scrollKey={open.href}>
      <Heading as="h1" size="3xl" fontWeight="normal">
        {title}
      </Heading>
      <Flex as="nav" aria-label={title} columnGap="6" wrap="wrap" borderBottomWidth="1px">
        {tabs.map(({ href, label, isOpen }) => (
          <StudioLink
            key={href}
            href={href}
            aria-current={isOpen ? 'page' : undefined}
            paddingY="2"
            whiteSpace="nowrap"
            fontWeight="medium"
            color="fg.muted"
            _hover={{ color: 'fg' }}
            _currentPage={{ color: 'fg', boxShadow: 'inset 0 -2px currentColor' }}
          >
            {label}
          </StudioLink>
        ))}
      </Flex>
      <Suspense key={open.href} fallback={<Loading />}>
        <open.Screen />
      </Suspense>
    </Sheet>
  );
}
