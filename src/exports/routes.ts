// `monomer/routes`: the handlers and checks behind sign-in, the Studio and the preview.
import { forEditors } from '../engine/auth/guard';
import { previewLink } from '../engine/preview/access';
import { proxyManagement } from '../engine/proxy/proxy';

export { authRoute } from '../engine/auth/next-auth';
export { previewAccess } from '../engine/preview/access';
export { loadPreview } from '../engine/preview/load-preview';
export { forEditors };

export const studioProxy = forEditors(proxyManagement);
export const previewLinkRoute = forEditors(previewLink);
