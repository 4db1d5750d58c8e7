import { forEditors } from '../../../../../engine/auth/guard';
import { proxyManagement } from '../../../../../engine/proxy/proxy';

const proxy = forEditors(proxyManagement);

export { proxy as DELETE, proxy as GET, proxy as PATCH, proxy as POST, proxy as PUT };
