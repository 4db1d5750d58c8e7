import type { editorRole } from 'monomer/accounts';

// Only its type is imported, so that a page which asks for a role downloads nothing more.
const editor: typeof editorRole = 'editor';

export const roles = { customer: 'customer', editor, staff: 'staff' } as const;
export type Role = keyof typeof roles;
