import { Site } from 'monomer/server';
import { model, type Types } from './generated/model';
import { queries } from './generated/queries';
import { registry } from './registry';
import config from './site.config';

export const site = new Site<Types>({ config, model, queries, registry });
