import { areaMetadata, areaPage } from '../../../_private/user-pages';

export const generateMetadata = areaMetadata.bind(null, 'en');
export default areaPage.bind(null, 'en');
