import type { Migration } from 'kysely';

export const customerMigrations: Record<string, Migration> = {};
