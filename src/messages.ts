import { messagesIn } from 'monomer/blocks';
import { locales } from '../codegen/generated/locales';

export type { Locale } from '../codegen/generated/locales';

/** Interface texts in every locale. One that lacks its texts is a compile error. */
export const defineMessages = messagesIn(locales);
