import type { Loader, LoaderContext } from 'monomer/server';
import { termKey } from '../../features/search/facets';
import { defineLoader, type Types } from '../kit';
import { personalisedNews, recommendedProducts } from '.';
import type { InterestTerm } from './interests';

async function loadTerms({ content }: LoaderContext<Types>): Promise<{ terms: InterestTerm[] }> {
  const found = await content.find('taxonomyTerm', { where: { interests: { exists: true } } });
  const terms = found.map((term) => ({
    kind: term.kind ?? '',
    key: termKey(term),
    interests: term.interests,
  }));
  return { terms };
}

export const personalLoaders: Loader<Types>[] = [
  defineLoader(recommendedProducts, (_, context) => loadTerms(context)),
  defineLoader(personalisedNews, (_, context) => loadTerms(context)),
];
