import { apiRoute } from 'monomer/routes';
import { operations } from '../../../portal/contracts/account-operations';
import { site } from '../../../site';

export const { GET, POST, PUT, PATCH, DELETE } = apiRoute(site, { operations });
