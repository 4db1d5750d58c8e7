import type { ReactNode } from 'react';
import type { ModelTypes } from './content/model';
import type { Anchor } from './content/placement';
import type { ContentReader } from './loading/reader';

export interface Language {
  code: string;
  name: string;
  href: string;
  isCurrent: boolean;
}

/** What a frame is told of its page, whatever that shows. */
export interface Surroundings<Locale, Content> {
  locale: Locale;
  homeHref: string;
  /** This page in each language, or else that language's home. */
  languages: Language[];
  /** What `load` read. Nothing while the CMS cannot be reached. */
  content?: Content;
}

export interface FrameProps<Locale = string, Content = unknown> extends Surroundings<
  Locale,
  Content
> {
  /** The sections that editors have labelled, for a menu of them. */
  anchors: Anchor[];
  isPreview?: boolean;
  /** The page's blocks, in order. */
  children: ReactNode[];
}

/** What stands around every page: on the site, on its 404 and 500 pages, and in the preview. */
export interface SiteFrame<Types extends ModelTypes, Content = unknown> {
  View: (props: FrameProps<Types['locale'], Content>) => ReactNode;
  /** Reads menus and the like, once for all pages of a locale. */
  load?: (content: ContentReader<Types>) => Promise<Content>;
}
