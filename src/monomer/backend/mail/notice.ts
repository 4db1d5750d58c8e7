import type { Editor, Review } from '../../shared/releases';

/** What editors are told by mail about a release or a comment. */
export interface Notice {
  about: Review['says'] | 'comments' | 'mentions' | 'stopped';
  /** Users' ids. Those that are no editors, and the one who acted, are left out. */
  to: readonly (string | undefined)[];
  by?: Editor | undefined;
  /** The title of the release or of the entry. */
  title: string;
  text?: string | undefined;
  /** Under `/studio`. */
  path: string;
  language: string;
}
