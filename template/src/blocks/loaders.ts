/** What `defineLoader` makes, for the blocks that need more than their own entry. */
export const loaders = [];
