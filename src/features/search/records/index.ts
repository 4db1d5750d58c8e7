// The indexes that `site.server.ts` declares.
import { assets } from './assets';
import { documents } from './documents';
import { medias } from './medias';
import { pages } from './pages';
import { products } from './products';

export default [products, documents, medias, assets, pages];
