import { apiRoute } from 'monomer/routes';
import { site } from '../../../site';

export const { GET, POST, PUT, PATCH, DELETE } = apiRoute(site);
