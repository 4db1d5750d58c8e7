export { authRoute as GET, authRoute as POST } from '../../../../engine/auth/next-auth';
