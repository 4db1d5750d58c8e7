import type { Loader } from '../engine/blocks/loaders';
import { comparisonLoader } from './comparison/loader';
import type { Types } from './kit';
import { productDetailLoader } from './product-detail/loader';

export const loaders: Loader<Types>[] = [productDetailLoader, comparisonLoader];
