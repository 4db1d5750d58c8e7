import type { Language } from 'monomer/server';
import type { Locale } from '../messages';
import type { ShellContent } from './load-shell';

/** What surrounds a page. */
export interface FrameProps extends ShellContent {
  locale: Locale;
  homeHref: string;
  languages: Language[];
  /** A preview sets no cookies, and the banner would cover the editor's work. */
  hideConsent?: boolean;
}
