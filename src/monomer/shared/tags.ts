export const tagLimits = { nameLength: 64, perItem: 100, perEnvironment: 1000 } as const;
