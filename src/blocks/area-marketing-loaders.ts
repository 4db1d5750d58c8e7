import type { Loader } from '../engine/blocks/loaders';
import { jobListLoader } from './job-list/loader';
import type { Types } from './kit';
import { treeCounterLoader } from './statistics/loader';

export const loaders: Loader<Types>[] = [jobListLoader, treeCounterLoader];
