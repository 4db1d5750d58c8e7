export {
  accountRoute as DELETE,
  accountRoute as GET,
  accountRoute as PATCH,
  accountRoute as POST,
} from '../../../../engine/auth/forward';
