import { previewRoute } from 'monomer/routes';
import { frame } from '../../../shell/frame';
import { site } from '../../../site';
import LivePage from './live-page.island';

const route = previewRoute(site, frame, LivePage);

export const dynamic = 'force-dynamic';
export const { generateMetadata } = route;
export default route.Page;
