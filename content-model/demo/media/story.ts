import { article, BackLink, pdf, prose, type DemoEntry, type Translated } from '../writing';
import {
  describedPage,
  folders,
  inDays,
  scene,
  slugUnder,
  type Scene,
  type Titled,
} from './common';

export interface StorySpec extends Titled {
  daysAgo: number;
  author: string;
  labels: DemoEntry<'taxonomyTerm'>[];
  scene: Scene;
  paragraphs: Translated[];
}

export interface Story {
  entry: DemoEntry<'textMedia'>;
  /** Its page, with these blocks after the article. */
  pageWith: (...blocks: DemoEntry<'cardContainer'>[]) => DemoEntry<'page'>;
}

export function story(variant: 'News' | 'Release', key: string, spec: StorySpec): Story {
  const { title, description, author, labels, paragraphs } = spec;
  const id = `${variant.toLowerCase()}-${key}`;
  const slug = slugUnder(variant === 'News' ? folders.news : folders.releases, title);
  let page: DemoEntry<'page'>;
  const entry = article(id, {
    variant,
    title,
    description,
    author,
    labels,
    date: inDays(-spec.daysAgo),
    text: prose(...paragraphs),
    bannerImage: scene(spec.scene),
    page: new BackLink(() => page),
    ...(variant === 'Release' && { file: pdf(`${id}-file`, title, description, ...paragraphs) }),
  });
  return {
    entry,
    pageWith: (...blocks) => (page = describedPage(`${id}-page`, slug, spec, [entry, ...blocks])),
  };
}
