export { authRoute as GET, authRoute as POST } from 'monomer/routes';
