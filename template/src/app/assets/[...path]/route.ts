import { site } from '../../../site';

export const GET = site.asset.bind(site);
