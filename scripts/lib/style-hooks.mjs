// Lets a command import blocks with no bundler: every style sheet is an empty module.

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.css')) return next(url, context);
  return { format: 'module', source: 'export default {};', shortCircuit: true };
}
