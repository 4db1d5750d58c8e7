import { filesPage } from '../../../../_private/user-pages';

export default filesPage.bind(null, 'es');
