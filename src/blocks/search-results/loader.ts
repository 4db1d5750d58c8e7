import type { Loader } from 'monomer/server';
import { loadSuggestions, loadTerms } from '../../features/search/queries/loading';
import { defineLoader, type Types } from '../kit';
import { searchResults } from '.';

export const searchResultsLoader: Loader<Types> = defineLoader(
  searchResults,
  async (_entry, context) => {
    const [terms, suggestions] = await Promise.all([loadTerms(context), loadSuggestions(context)]);
    return { terms, suggestions };
  },
);
