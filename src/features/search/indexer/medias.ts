import { plainTexts } from './cms';
import { byLocale, inEachLocale, linked, linkList, text, texts } from './nodes';
import type { Source } from './source';

const common = `date page { sys { id } } ${linkList('labels')}
  ${inEachLocale('title')} ${inEachLocale('description')}`;

// A webinar's address is protected, and is never selected.
const readings = [
  { type: 'mediaItem', selection: `mediaType author: authorName ${common}` },
  { type: 'textMedia', selection: `mediaType: variant author ${common}` },
];

export const medias: Source = {
  types: readings.map(({ type }) => type),
  index: 'medias',
  async records(ids, context) {
    const termsOf = await context.termLookup();
    const nodes = await Promise.all(readings.map((reading) => context.cms.read(reading, ids)));
    return nodes.flat().map((node) => {
      const [page] = linked(node.page);
      return {
        objectID: node.sys.id,
        mediaType: text(node.mediaType),
        name: texts(node, 'title'),
        description: plainTexts(node, 'description'),
        labels: byLocale((locale) =>
          termsOf(node.labels).flatMap(({ name }) => name[locale] ?? []),
        ),
        author: text(node.author),
        time: Date.parse(text(node.date) ?? '') || 0,
        href: page && context.hrefs(page.sys.id),
        links: context.links(node, [node.page, node.labels].flatMap(linked)),
      };
    });
  },
};
