import { defineLoader } from '../kit';
import { comparisonBlock } from '.';

/** A page is the same for every query, so it starts with nothing to compare. */
export const comparisonLoader = defineLoader(comparisonBlock, () => Promise.resolve([]));
