export const blocks = [] as const;

export const pending = {
  heroBanner: ['welcome', 'Banner with user name and last access time stamp'],
  formContainer: [
    'Two Columns Form and Image',
    'Change Password Form',
    'New Password Form',
    'Registration Form',
    'First Access Form',
    'My Account Form',
  ],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [
    'email confirmation',
    'Favourite products',
    'Favourite formulations',
    'favourite documents tabs',
    'favourite content tabs',
  ],
} as const;
