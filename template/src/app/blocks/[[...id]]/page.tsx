import { galleryRoute } from 'monomer/routes';
import { registry } from '../../../blocks/registry';
import config from '../../../site.config';

const route = galleryRoute(config, registry);

export const dynamicParams = false;
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
