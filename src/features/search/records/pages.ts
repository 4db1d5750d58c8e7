import { declared } from '../indexes';
import { defineIndex } from './kit';
import { sortKeys, text } from './texts';

export const pages = defineIndex({
  ...declared('pages'),
  reads: { page: ['title', 'slug', 'seoDescription'] },
  record(page, { byLocale }) {
    const name = byLocale(({ title }) => text(title));
    return {
      name,
      description: byLocale(({ seoDescription }) => text(seoDescription)),
      slug: byLocale(({ slug }) => text(slug)),
      href: byLocale(({ sys }) => sys.href),
      sort: sortKeys(name, page.sys.id),
    };
  },
});
