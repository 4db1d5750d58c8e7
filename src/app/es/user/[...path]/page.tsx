import { areaMetadata, areaPage } from '../../../_private/user-pages';

export const generateMetadata = areaMetadata.bind(null, 'es');
export default areaPage.bind(null, 'es');
