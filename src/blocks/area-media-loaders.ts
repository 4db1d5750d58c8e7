import type { Loader } from '../engine/blocks/loaders';
import { eventListLoaders } from './event-list/loaders';
import type { Types } from './kit';
import { mediaDetailLoaders } from './media-detail/loaders';
import { mediaGridLoaders } from './media-grid/loaders';

export const loaders: Loader<Types>[] = [
  ...mediaGridLoaders,
  ...eventListLoaders,
  ...mediaDetailLoaders,
];
