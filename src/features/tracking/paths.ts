import { defineMessages, type Locale } from '../../messages';
import { sitePath } from '../site-paths';

export type Tracked = 'samples' | 'orders';

/** The pages that show one record, unless a block's `moreLink` names another. */
export const detailSlugs = {
  samples: defineMessages({ 'pt-BR': 'amostra', es: 'muestra', en: 'sample' }),
  orders: defineMessages({ 'pt-BR': 'pedido', es: 'pedido', en: 'order' }),
};

/** `moreLink` is a slug under /user, or a whole path. */
export function detailPath(
  kind: Tracked,
  number: string,
  locale: Locale,
  moreLink?: string,
): string {
  const slug =
    moreLink?.replace(/[?#].*/, '').replace(/^(.*\/)?user\/|^\/+/, '') || detailSlugs[kind][locale];
  const area = sitePath('userHome', locale).replace(/home$/, '');
  return `${area}${slug}?${new URLSearchParams({ id: number })}`;
}
