export { sessionRoute as GET } from '../../../../engine/auth/forward';

export const dynamic = 'force-dynamic';
