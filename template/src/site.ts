import { Site, withLoaders } from 'monomer/server';
import { model, type Types } from '../codegen/generated/model';
import { queries } from '../codegen/generated/queries';
import { loaders } from './blocks/loaders';
import { registry } from './blocks/registry';
import config from './site.config';

export const site = new Site<Types>({ config, model, queries, ...withLoaders(registry, loaders) });
