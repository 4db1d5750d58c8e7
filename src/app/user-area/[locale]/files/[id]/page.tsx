export { filesPage as default } from '../../../../_private/user-pages';
