// What a page of demo content imports.
export { backdrop, icon, pdf, picture } from './assets';
export * from './entries';
export { bullets, list, prose, t, type Translated } from './text';
