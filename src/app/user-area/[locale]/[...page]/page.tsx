export {
  areaPage as default,
  areaMetadata as generateMetadata,
} from '../../../_private/user-pages';
