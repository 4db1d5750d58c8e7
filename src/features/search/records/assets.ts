import { declared } from '../indexes';
import { defineAssetIndex } from './kit';
import { sortKeys, text } from './texts';

export const assets = defineAssetIndex({
  ...declared('assets'),
  record({ sys, contentType }, { byLocale }) {
    const name = byLocale(({ title }) => text(title));
    return {
      name,
      description: byLocale(({ description }) => text(description)),
      contentType,
      url: byLocale(({ url }) => url),
      sort: sortKeys(name, sys.id),
    };
  },
});
