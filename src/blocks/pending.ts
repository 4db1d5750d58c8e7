import type { PendingVariants } from '../engine/blocks/registry-checks';
import * as account from './area-account';
import * as catalogue from './area-catalogue';
import * as marketing from './area-marketing';
import * as media from './area-media';
import * as portal from './area-portal';
import * as search from './area-search';
import type { Types } from './kit';

/** Variants that the model allows and no block renders yet. This list may only shrink. */
export const pending = {
  heroBanner: [
    ...search.pending.heroBanner,
    ...account.pending.heroBanner,
    ...media.pending.heroBanner,
    ...marketing.pending.heroBanner,
    ...catalogue.pending.heroBanner,
    ...portal.pending.heroBanner,
  ],
  formContainer: [
    ...search.pending.formContainer,
    ...account.pending.formContainer,
    ...media.pending.formContainer,
    ...marketing.pending.formContainer,
    ...catalogue.pending.formContainer,
    ...portal.pending.formContainer,
  ],
  textMedia: [
    ...search.pending.textMedia,
    ...account.pending.textMedia,
    ...media.pending.textMedia,
    ...marketing.pending.textMedia,
    ...catalogue.pending.textMedia,
    ...portal.pending.textMedia,
  ],
  richTextContainer: [
    ...search.pending.richTextContainer,
    ...account.pending.richTextContainer,
    ...media.pending.richTextContainer,
    ...marketing.pending.richTextContainer,
    ...catalogue.pending.richTextContainer,
    ...portal.pending.richTextContainer,
  ],
  cardContainer: [
    ...search.pending.cardContainer,
    ...account.pending.cardContainer,
    ...media.pending.cardContainer,
    ...marketing.pending.cardContainer,
    ...catalogue.pending.cardContainer,
    ...portal.pending.cardContainer,
  ],
  baseComponent: [
    ...search.pending.baseComponent,
    ...account.pending.baseComponent,
    ...media.pending.baseComponent,
    ...marketing.pending.baseComponent,
    ...catalogue.pending.baseComponent,
    ...portal.pending.baseComponent,
  ],
} as const satisfies PendingVariants<Types>;
