import { defineBlock, sample } from '../kit';
import { sampleOrders, sampleRequests } from '../sample-records';
import { TrackingList } from './tracking-list';

const fields = [
  'title',
  'subtitle',
  'buttonLabel',
  'buttonLink',
  'moreLink',
  'externalLinks',
] as const;

const externalLinks = [
  sample('navigationItem', { name: 'Call us', url: 'tel:+551955500100' }),
  sample('navigationItem', { name: 'Write to us', url: 'mailto:samples@quimora.example' }),
  sample('navigationItem', { name: 'Open the contact form', url: '/en/contact' }),
];

export const trackingList = defineBlock({
  type: 'baseComponent',
  view: TrackingList,
  variants: {
    'sample tracking list': {
      id: 'sample-list',
      label: 'The customer’s sample requests',
      fields,
      options: { kind: 'samples' },
      sample: sample('baseComponent', { title: 'Your samples', externalLinks }),
      sampleData: sampleRequests,
    },
    'order tracking list': {
      id: 'order-list',
      label: 'The customer’s orders',
      fields,
      options: { kind: 'orders' },
      sample: sample('baseComponent', { title: 'Your orders' }),
      sampleData: sampleOrders,
    },
  },
});
