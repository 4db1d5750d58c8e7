import { pageRoute } from 'monomer/routes';
import { frame } from '../../shell/frame';
import { site } from '../../site';

const route = pageRoute(site, frame);

/** A publish refreshes a page at once. This is for what depends on the date. */
export const revalidate = 3600;
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
