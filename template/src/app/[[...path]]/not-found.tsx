import { notFoundPage } from 'monomer/routes';
import { path } from 'next/root-params';
import { site } from '../../site';

export default notFoundPage(site, path);
