import { authFormBlocks } from './auth-form';
import { favouriteBlocks } from './favourites';
import { lastAccessBanner, welcomeBanner } from './hero-banner';
import { profileForm } from './profile-form';
import { signUpWizard } from './sign-up-wizard';

export const blocks = [
  welcomeBanner,
  lastAccessBanner,
  ...authFormBlocks,
  signUpWizard,
  profileForm,
  ...favouriteBlocks,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
