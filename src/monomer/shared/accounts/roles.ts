/** The one role that Monomer knows. A site declares its others in `site.server.ts`. */
export const editorRole = 'editor';
