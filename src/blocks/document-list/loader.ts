import { fromIndex } from 'monomer/search';
import type { Loader } from 'monomer/server';
import { longestWindow, marketFacets, scopeOf } from '../../features/search/facets';
import { searchDocuments } from '../../features/search/queries/documents';
import { loadTerms } from '../../features/search/queries/loading';
import { defineLoader, type Types } from '../kit';
import { documentList } from '.';
import { firstUrl, pageSizeOf } from './list-query';

export const documentListLoader: Loader<Types> = defineLoader(
  documentList,
  async (entry, context) => {
    const { locale } = context;
    const length = pageSizeOf(entry) || longestWindow;
    const [terms, results] = await Promise.all([
      loadTerms(context, marketFacets),
      fromIndex('documents', context, () =>
        searchDocuments({ locale, scope: scopeOf(entry), offset: 0, length }),
      ),
    ]);
    return { terms, first: results && { ...results, url: firstUrl(entry, locale), offset: 0 } };
  },
);
