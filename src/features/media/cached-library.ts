import type { Site } from 'monomer/server';
import type { Types } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import { readLibrary } from './library';
import type { Searchable } from './query';

export type MediaSite = Pick<Site<Types>, 'read'>;

/** A language's media, kept for the route handlers until something in it is published. */
export function cachedLibrary(site: MediaSite, locale: Locale): Promise<Searchable[]> {
  return site.read(locale, readLibrary, 'media library');
}
