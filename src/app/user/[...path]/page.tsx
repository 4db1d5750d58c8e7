import { areaMetadata, areaPage } from '../../_private/user-pages';

export const generateMetadata = areaMetadata.bind(null, 'pt-BR');
export default areaPage.bind(null, 'pt-BR');
