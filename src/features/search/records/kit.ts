import { SearchKit } from 'monomer/search';
import type { Types } from '../../../../codegen/generated/model';

export const { defineIndex, defineAssetIndex } = new SearchKit<Types>();
