import type { ReactNode } from 'react';
import type { Anchor } from '../engine/blocks/placement';
import type { Language } from '../engine/next/site';
import type { Locale } from '../i18n/messages';
import type { ShellContent } from './load-shell';

export interface ShellProps extends ShellContent {
  locale: Locale;
  homeHref: string;
  languages: Language[];
  anchors: Anchor[];
  /** The page's blocks, in order. */
  children: ReactNode[];
}

export function Shell({ children }: ShellProps): ReactNode {
  return <main>{children}</main>;
}
