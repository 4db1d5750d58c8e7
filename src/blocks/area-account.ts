import { authFormBlocks } from './auth-form';
import { lastAccessBanner, welcomeBanner } from './hero-banner';
import { profileForm } from './profile-form';
import { signUpWizard } from './sign-up-wizard';

export const blocks = [
  welcomeBanner,
  lastAccessBanner,
  ...authFormBlocks,
  signUpWizard,
  profileForm,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [
    'Favourite products',
    'Favourite formulations',
    'favourite documents tabs',
    'favourite content tabs',
  ],
} as const;
