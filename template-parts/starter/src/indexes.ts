import { pageIndex } from 'monomer/search';
import { model } from '../codegen/generated/model';
import config from './site.config';

export default [pageIndex({ config, model })];
