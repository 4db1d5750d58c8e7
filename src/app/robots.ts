export { robots as default } from 'monomer/routes';

export const dynamic = 'force-dynamic';
