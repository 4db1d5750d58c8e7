import type { DemoEntry } from '../writing';
import { careersPage } from './careers';
import { jobs } from './jobs';
import { distributorsPage } from './units';

export { careersPage, distributorsPage };

export const content: DemoEntry[] = [careersPage, distributorsPage, ...jobs];
