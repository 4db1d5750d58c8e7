import { galleryRoute } from 'monomer/routes';
import { registry } from '../../../blocks/registry';
import config from '../../../site.config';

// The samples are written in English.
const route = galleryRoute(config, registry, 'en');

export const dynamicParams = false;
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
