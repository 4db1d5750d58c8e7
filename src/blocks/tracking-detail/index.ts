import { defineBlock, sample } from '../kit';
import { sampleOrders, sampleRequests } from '../sample-records';
import { TrackingDetail } from './tracking-detail';

const fields = ['title', 'subtitle', 'buttonLabel', 'buttonLink'] as const;

export const trackingDetail = defineBlock({
  type: 'baseComponent',
  view: TrackingDetail,
  variants: {
    'samples order tracking': {
      id: 'sample-detail',
      label: 'One sample request, with its timeline',
      fields,
      options: { kind: 'samples' },
      sample: sample('baseComponent', { title: 'Follow your sample' }),
      sampleData: sampleRequests,
    },
    'products order tracking': {
      id: 'order-detail',
      label: 'One order, with its timeline',
      fields,
      options: { kind: 'orders' },
      sample: sample('baseComponent', { title: 'Follow your order' }),
      sampleData: sampleOrders,
    },
  },
});
