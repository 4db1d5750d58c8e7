import { inEachLocale, sortKeys, texts } from './nodes';
import type { Source } from './source';

const selection = ['title', 'slug', 'seoDescription'].map((id) => inEachLocale(id)).join(' ');

export const pages: Source = {
  types: ['page'],
  index: 'pages',
  async records(ids, context) {
    const nodes = await context.cms.read({ type: 'page', selection }, ids);
    return nodes.map((node) => ({
      objectID: node.sys.id,
      name: texts(node, 'title'),
      description: texts(node, 'seoDescription'),
      slug: texts(node, 'slug'),
      href: context.hrefs(node.sys.id),
      sort: sortKeys(texts(node, 'title'), node.sys.id),
    }));
  },
};
