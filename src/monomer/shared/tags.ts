export const tagLimits = { nameLength: 64, perItem: 100, perEnvironment: 1000 } as const;

/** A picture's focal point is kept as a tag, which is no editor's to see or choose. */
export function isEditorsTag(id: string): boolean {
  return !id.startsWith('focus.');
}
