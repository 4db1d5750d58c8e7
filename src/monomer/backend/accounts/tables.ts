import type { Generated, Kysely } from 'kysely';
import type { FavouriteCategory, Language } from '../../../portal/contracts/account-terms';
import type { Role } from '../../../portal/contracts/accounts';
import type { MailTable } from '../mail/tables';
import type { Origin, PortalTables } from '../../../portal/backend/tables';

export interface UserTable {
  id: string;
  /** In lower case. */
  email: string;
  first_name: string;
  last_name: string;
  role: Role;
  password_hash: string;
  created_at: number;
  last_access_at: number | null;
  previous_access_at: number | null;
  confirmed_at: number | null;
  language: Language;
  /** A `Profile` as JSON, without what was never set. */
  profile: string;
  company: string;
  tax_id: string;
  /** An `Owner` as JSON. Null means the default one. */
  owner: string | null;
  /** A `Distributor` as JSON. */
  distributor: string | null;
  /** What staff search in, without case or accents. */
  folded: string;
  origin: Origin;
  /** Set on what stays of a deleted account: its company, for the orders and samples. */
  erased_at: number | null;
}

export interface CodeTable {
  code_hash: string;
  user_id: string;
  purpose: 'confirmation' | 'reset';
  expires_at: number;
}

export interface FavouriteTable {
  key: Generated<number>;
  user_id: string;
  entry_id: string;
  category: FavouriteCategory;
  sku: string | null;
}

export interface PreviewLinkTable {
  id: string;
  entry_id: string;
  locale: string;
  user_id: string;
  created_at: number;
  expires_at: number;
}

export interface AccountTables extends PortalTables {
  users: UserTable;
  access_tokens: { token_hash: string; user_id: string; expires_at: number };
  mailed_codes: CodeTable;
  setup_codes: { code_hash: string; expires_at: number };
  preview_links: PreviewLinkTable;
  favourites: FavouriteTable;
  /** Subjects are hashed, because people also type passwords into an address field. */
  attempts: { subject_hash: string; expires_at: number };
  mail: MailTable;
}

export async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('first_name', 'text', (column) => column.notNull())
    .addColumn('last_name', 'text', (column) => column.notNull())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('password_hash', 'text', (column) => column.notNull())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addColumn('last_access_at', 'double precision')
    .execute();
  await schema
    .createTable('access_tokens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();
  await schema
    .createTable('failed_logins')
    .addColumn('email_hash', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();

  const index = (table: string, column: string): Promise<void> =>
    schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  await index('access_tokens', 'expires_at');
  await index('failed_logins', 'email_hash');
  await index('failed_logins', 'expires_at');
}
