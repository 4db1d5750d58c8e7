import type { Migration } from 'kysely';

export type SearchTables = Record<never, never>;

export const searchMigrations: Record<string, Migration> = {};
