import { statusRoute } from 'monomer/routes';
import { frame } from '../../../../shell/frame';
import { site } from '../../../../site';

const route = statusRoute(site, frame);

export const revalidate = 3600;
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
