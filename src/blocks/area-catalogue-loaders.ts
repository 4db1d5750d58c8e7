import type { Loader } from '../engine/blocks/loaders';
import type { Types } from './kit';

export const loaders: Loader<Types>[] = [];
