import type { ProductSummary } from '../../features/catalogue/product-summary';
import type { ListName } from '../../features/media/query';
import type { MediaSummary } from '../../features/media/summary';
import { searchUrl } from '../../features/search/ui/search-url';
import { fetchResults } from '../../features/search/ui/use-results';
import type { Locale } from '../../messages';
import type { Profile } from '../../portal/contracts/accounts';
import {
  matchingLabels,
  personalSearches,
  standardSearches,
  type InterestTerm,
  type ProductSearch,
} from './interests';

const recommendedCount = 4;
const mediaCount = 9;

function distinct<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

async function drawProducts(searches: ProductSearch[], locale: Locale): Promise<ProductSummary[]> {
  const replies = await Promise.all(
    searches.map(({ selection, length }) =>
      fetchResults<ProductSummary>(
        searchUrl('products', { locale, selection, type: 'Product', length: String(length) }),
      ),
    ),
  );
  return distinct(replies.flatMap(({ items }) => items))
    .map((product) => ({ product, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ product }) => product);
}

/** Hair care and skin care make up for interests that find too few. */
export async function fetchRecommended(
  profile: Profile,
  terms: InterestTerm[],
  locale: Locale,
): Promise<ProductSummary[]> {
  const own = await drawProducts(personalSearches(profile, terms), locale);
  const others =
    own.length < recommendedCount ? await drawProducts(standardSearches(terms), locale) : [];
  return distinct([...own, ...others]).slice(0, recommendedCount);
}

export async function fetchLatest(
  list: ListName,
  locale: Locale,
  category?: string,
): Promise<MediaSummary[]> {
  const query = new URLSearchParams({
    locale,
    list,
    limit: String(mediaCount),
    ...(category && { category }),
  });
  return (await fetchResults<MediaSummary>(`/api/media?${query}`)).items;
}

export async function fetchPersonalNews(
  profile: Profile,
  terms: InterestTerm[],
  locale: Locale,
): Promise<MediaSummary[]> {
  const lists = await Promise.all(
    matchingLabels(profile, terms).map((label) => fetchLatest('news', locale, label)),
  );
  return distinct(lists.flat())
    .sort((one, other) => (other.day ?? '').localeCompare(one.day ?? ''))
    .slice(0, mediaCount);
}
