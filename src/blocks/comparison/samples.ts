import { toCompared } from '../../features/catalogue/compared';
import { sample } from '../kit';
import { sampleProducts } from '../sample-values';

export const comparison = sample('baseComponent', {
  title: 'Side by side',
  subtitle: 'The address of this page holds your choice, so you can send it to a colleague.',
});

export const comparedSamples = sampleProducts.slice(0, 3).map((each) => toCompared(each, 'en'));
