import { fold, truncate } from 'monomer/shared';
import type { palettes } from '../../../src/features/artwork/canvas';
import type { motifs } from '../../../src/features/artwork/motifs';
import { page, picture, t, type DemoEntry, type Translated } from '../writing';
import type { DemoAsset } from '../writing/assets';

export type Scene = `${keyof typeof motifs}-${keyof typeof palettes}`;

/** One picture for each motif in each palette, since every new one takes time to draw. */
export function scene(name: Scene): DemoAsset {
  const seed = Buffer.from(name).reduce((sum, letter) => (sum + letter) % 251, 0);
  return picture(`${name}-${seed}`);
}

/** A day counted from that of seeding, so that the demo always has news and events to come. */
export function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}

export function same(value: string): Translated {
  return t(value, value, value);
}

export const folders = {
  centre: t('midia', 'medios', 'media'),
  news: t('midia/noticias', 'medios/noticias', 'media/news'),
  releases: t('midia/releases', 'medios/comunicados', 'media/releases'),
  videos: t('midia/videos', 'medios/videos', 'media/videos'),
  podcasts: t('midia/podcasts', 'medios/podcasts', 'media/podcasts'),
  webinars: t('midia/webinars', 'medios/webinars', 'media/webinars'),
  archive: t('midia/acervo', 'medios/archivo', 'media/archive'),
  events: t('eventos', 'eventos', 'events'),
};

export interface Titled {
  title: Translated;
  description: Translated;
}

/** A page whose title and description also serve search engines. */
export function describedPage(
  id: string,
  slug: Translated,
  { title, description }: Titled,
  blocks: NonNullable<Parameters<typeof page>[1]['blocks']>,
): DemoEntry<'page'> {
  const seoTitle = title.map((text) => truncate(text, 59));
  const seoDescription = description.map((text) => truncate(text, 154));
  return page(id, { slug, title, seoTitle, seoDescription, blocks });
}

export function slugUnder(folder: Translated, title: Translated): Translated {
  const words = title.map((text) => fold(text).match(/[a-z\d]+/g) ?? []);
  return words.map((each, locale) => `${folder.values[locale]}/${each.join('-')}`);
}
