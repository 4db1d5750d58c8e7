import { defineBlock } from '../kit';
import { DocumentListView } from './document-list';
import * as samples from './samples';

export const documentList = defineBlock({
  type: 'baseComponent',
  view: DocumentListView,
  variants: {
    'document list': {
      id: 'document-list',
      label: 'List of documents',
      fields: ['title', 'subtitle', 'filterBusinessUnit', 'filterSegment', 'resultsPerPage'],
      sample: samples.entry,
      sampleData: samples.data,
    },
  },
});
