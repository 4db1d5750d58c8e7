// `monomer/auth`: signing in and out, in the browser.
export { signIn, signOut } from '../next/auth/browser';
export { type SignInFailure } from '../next/auth/sign-in-failure';
