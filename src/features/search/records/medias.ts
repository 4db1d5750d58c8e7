import { declared } from '../indexes';
import { defineIndex } from './kit';
import { text } from './texts';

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
    description: byLocale(({ description }) => text(description?.text)),
    labels: byLocale(({ labels }) => labels.flatMap(({ name }) => text(name) ?? [])),
    author: text(item.__typename === 'MediaItem' ? item.authorName : item.author),
    time: Date.parse(item.date ?? '') || 0,
    href: item.page && byLocale(({ page }) => page?.sys.href),
  }),
});
