import { declared } from '../indexes';
import { stemsOf } from '../words';
import { defineIndex } from './kit';
import { text, wordings } from './texts';

const common = ['title', 'description', 'date', 'labels', 'page'] as const;

export const medias = defineIndex({
  ...declared('medias'),
  reads: {
    mediaItem: [...common, 'mediaType', 'authorName'],
    textMedia: [...common, 'variant', 'author'],
  },
  linked: { taxonomyTerm: ['name'] },
  record: (item, { byLocale }) => ({
    mediaType: text(item.__typename === 'MediaItem' ? item.mediaType : item.variant),
    name: byLocale(({ title }) => text(title)),
    nameStems: stemsOf(wordings(byLocale(({ title }) => text(title)))),
    description: byLocale(({ description }) => text(description?.text)),
    labels: byLocale(({ labels }) => labels.flatMap(({ name }) => text(name) ?? [])),
    author: text(item.__typename === 'MediaItem' ? item.authorName : item.author),
    stems: stemsOf(
      wordings(
        byLocale(({ title, description, labels }) =>
          [text(title), text(description?.text), ...labels.map(({ name }) => text(name))].join(' '),
        ),
      ),
    ),
    time: Date.parse(item.date ?? '') || 0,
    href: item.page && byLocale(({ page }) => page?.sys.href),
  }),
});
