import { baseComponentFields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { JobList } from './job-list';

const titles = [
  'Application chemist',
  'Senior analyst for microbiological quality',
  'Reactor operator',
  'Process engineer',
  'Regulatory affairs analyst',
  'Technical sales, home care',
  'Maintenance electrician',
  'Buyer of raw materials',
  'Laboratory intern',
  'Warehouse supervisor',
  'Export assistant',
];

export const jobList = defineBlock({
  type: 'baseComponent',
  view: JobList,
  variants: {
    'Jobs section': {
      id: 'job-list',
      label: 'Open jobs',
      fields: baseComponentFields,
      sample: sample('baseComponent', { title: 'Open jobs', visibleLocales: ['en'] }),
      sampleData: {
        careersUrl: 'https://carreiras.quimora.example',
        jobs: titles.map((title, index) => ({ id: `${4100 + index}`, title, city: 'Campinas' })),
      },
    },
  },
});
