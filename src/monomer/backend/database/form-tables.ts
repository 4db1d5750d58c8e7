import type { Generated, Kysely } from 'kysely';
import { generatedKey } from './portable';

export interface FormMessageTable {
  key: Generated<number>;
  form_id: string;
  /** As it was then, since the form may be gone. */
  form_name: string;
  locale: string;
  /** JSON. */
  answers: string;
  folder: 'inbox' | 'spam';
  /** Spam is erased some time after this. */
  filed_at: number;
  read_at: number | null;
  /** Tells a request that came twice. */
  request_hash: string;
  created_at: number;
}

export async function createFormMessages({ schema }: Kysely<unknown>): Promise<void> {
  const name = 'form_messages';
  await schema
    .createTable(name)
    .addColumn('key', 'integer', generatedKey)
    .addColumn('form_id', 'text', (column) => column.notNull())
    .addColumn('form_name', 'text', (column) => column.notNull())
    .addColumn('locale', 'text', (column) => column.notNull())
    .addColumn('folder', 'text', (column) => column.notNull())
    .addColumn('filed_at', 'double precision', (column) => column.notNull())
    .addColumn('read_at', 'double precision')
    .addColumn('request_hash', 'text', (column) => column.notNull().unique())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addColumn('answers', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex(`${name}_by_form`).on(name).columns(['form_id', 'key']).execute();
  await schema.createIndex(`${name}_by_folder`).on(name).columns(['folder', 'key']).execute();
}
