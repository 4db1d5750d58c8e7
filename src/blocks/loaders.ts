import * as account from './area-account-loaders';
import * as catalogue from './area-catalogue-loaders';
import * as marketing from './area-marketing-loaders';
import * as media from './area-media-loaders';
import * as portal from './area-portal-loaders';
import * as search from './area-search-loaders';

export const loaders = [search, account, media, marketing, catalogue, portal].flatMap(
  (area) => area.loaders,
);
