import { searchRoute } from 'monomer/routes';
import { frame } from '../../../shell/frame';
import { site } from '../../../site';

const route = searchRoute(site, frame);

export const dynamic = 'force-dynamic';
export const { generateMetadata } = route;
export default route.Page;
