// `monomer/auth`: signing in and out, in the browser.
export { signIn, signOut } from '../shared/accounts/browser';
export type { SignInFailure } from '../shared/accounts/sign-in-failure';
