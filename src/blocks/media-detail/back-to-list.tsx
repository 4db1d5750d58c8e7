import type { EditTags } from 'monomer/blocks';
import type { ReactNode } from 'react';
import BackButton from '../../features/controls/back-button.island';
import type { MediaType } from '../../features/media/summary';
import { sitePath, type PageName } from '../../features/site-paths';
import type { Locale } from '../kit';
import { messages } from './messages';

const listPages: Record<MediaType, PageName> = {
  News: 'news',
  Release: 'releases',
  Webinar: 'webinars',
  Video: 'videos',
  Podcast: 'podcasts',
  Event: 'events',
};

interface Props {
  type: MediaType;
  locale: Locale;
  /** The editor's own address and words. */
  href?: string;
  label?: string;
  edit?: EditTags;
}

export function BackToList({ type, locale, label, edit, ...given }: Props): ReactNode {
  const href = given.href ?? sitePath(listPages[type], locale);
  const lists = [href, sitePath('archive', locale), sitePath('search', locale)];
  return <BackButton {...{ href, lists, edit }}>{label ?? messages[locale].back}</BackButton>;
}
