'use client';

import { useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { PageName } from '../site-paths';
import { onwardPath } from './paths';

const subscribe = () => () => undefined;

/** The page's HTML is the same for everyone, so the return address is added in the browser. */
export function useOnwardPath(page: PageName, locale: Locale): string {
  return onwardPath(
    page,
    locale,
    useSyncExternalStore(
      subscribe,
      () => location.search,
      () => '',
    ),
  );
}

type Props = Omit<ComponentProps<'a'>, 'href'> & { page: PageName; locale: Locale };

/** A link between the pages of the way in, which keeps the visitor's return address. */
export function OnwardLink({ page, locale, ...anchor }: Props): ReactNode {
  return <a {...anchor} href={useOnwardPath(page, locale)} />;
}
