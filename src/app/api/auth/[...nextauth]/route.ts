export { authRoute as GET, authRoute as POST } from '../../../../exports/routes';
