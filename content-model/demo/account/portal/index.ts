import type { DemoEntry } from '../../writing';
import { contactPage, samplesPage, specialistPage } from './public-pages';
import { orderDetail, orders, sampleDetail, samples, userContact } from './user-pages';

export const content: DemoEntry[] = [
  ...[contactPage, samplesPage, specialistPage],
  ...[samples, sampleDetail, orders, orderDetail, userContact],
];
