import { queryRoute } from 'monomer/routes';
import { ProductChoices } from '../../../../codegen/generated/island-queries';
import { site } from '../../../site';

export const POST = queryRoute(site, [ProductChoices]);
