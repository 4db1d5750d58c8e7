import { randomUUID } from 'node:crypto';
import {
  userSchema,
  type Distributor,
  type Owner,
  type Profile,
  type Role,
  type User,
} from '../../../portal/contracts/accounts';
import { splitName } from '../../../portal/contracts/form-rules';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { plainForm } from '../search/words';
import { digest, hashPassword, isPassword } from './secrets';
import type { AccountSettings } from './settings';
import type { FavouriteTable, UserTable } from './tables';

export interface NewUser {
  /** In lower case. */
  email: string;
  name: string;
  role: Role;
  password: string;
  isDemo?: boolean;
  company?: string;
  taxId?: string;
  language?: UserTable['language'];
  profile?: Partial<Profile>;
  owner?: Owner;
  distributor?: Distributor;
  favourites?: Pick<FavouriteTable, 'entry_id' | 'category' | 'sku'>[];
}

export function ownerOf(user: UserTable, { defaultOwner }: AccountSettings): Owner {
  const own: Owner | null = JSON.parse(user.owner ?? 'null');
  return own ?? defaultOwner;
}

type Searched = Pick<UserTable, 'first_name' | 'last_name' | 'company' | 'email'>;

export function foldedUser({ first_name, last_name, company, email }: Searched): string {
  return plainForm([first_name, last_name, company, email].filter(Boolean).join(' '));
}

export function presentUser(user: UserTable, settings: AccountSettings): User {
  const previous = user.previous_access_at;
  const account = {
    Id: user.id,
    Name: user.company,
    Cnpj: user.tax_id,
    Owner: ownerOf(user, settings),
    Distributor_Agent__r: JSON.parse(user.distributor ?? 'null'),
  };
  return userSchema.parse({
    ...JSON.parse(user.profile),
    Id: user.id,
    FirstName: user.first_name,
    LastName: user.last_name,
    Email: user.erased_at === null ? user.email : '',
    Role: user.role,
    LastAccess: previous === null ? null : new Date(previous).toISOString(),
    PortalLanguage: user.language,
    Account: user.role === 'customer' ? account : null,
  });
}

export function findUser(sql: Sql, email: string): Promise<UserTable | undefined> {
  return sql.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** A user whose address is not yet confirmed. */
export async function userRow(user: NewUser): Promise<UserTable> {
  const { FirstName, LastName } = splitName(user.name);
  const { email, company = '' } = user;
  const searched = { first_name: FirstName, last_name: LastName, company, email };
  return {
    ...searched,
    folded: foldedUser(searched),
    id: randomUUID(),
    role: user.role,
    origin: user.isDemo ? 'demo' : 'real',
    erased_at: null,
    password_hash: await hashPassword(user.password),
    created_at: Date.now(),
    last_access_at: null,
    previous_access_at: null,
    confirmed_at: null,
    language: user.language ?? 'pt',
    profile: JSON.stringify(user.profile ?? {}),
    tax_id: user.taxId ?? '',
    owner: user.owner ? JSON.stringify(user.owner) : null,
    distributor: user.distributor ? JSON.stringify(user.distributor) : null,
  };
}

/** Adds a confirmed user. False if the address already has an account, which is left as it is. */
export async function addUser(database: Database, user: NewUser): Promise<boolean> {
  const row = { ...(await userRow(user)), confirmed_at: Date.now() };
  const favourites = user.favourites?.map((favourite) => ({ ...favourite, user_id: row.id }));
  return database.write(async (sql) => {
    if (await findUser(sql, user.email)) return false;
    await sql.insertInto('users').values(row).execute();
    if (favourites?.length) await sql.insertInto('favourites').values(favourites).execute();
    return true;
  });
}

export async function revokeTokens(sql: Sql, userId: string, keptToken = ''): Promise<void> {
  await sql
    .deleteFrom('access_tokens')
    .where('user_id', '=', userId)
    .where('token_hash', '!=', digest(keptToken))
    .execute();
}

/** Whatever the old password could have got ends with it: sessions, and codes to reset it. */
export async function setPassword(
  sql: Sql,
  { id }: UserTable,
  hash: string,
  keptToken?: string,
): Promise<void> {
  await sql.updateTable('users').set('password_hash', hash).where('id', '=', id).execute();
  await sql
    .deleteFrom('mailed_codes')
    .where('user_id', '=', id)
    .where('purpose', '=', 'reset')
    .execute();
  await revokeTokens(sql, id, keptToken);
}

/** Adds a demo user, or gives the existing one this password. A real account is left alone. */
export async function ensureDemoUser(database: Database, user: NewUser): Promise<boolean> {
  const known = await findUser(database.reader, user.email);
  if (!known) return addUser(database, { ...user, isDemo: true });
  if (known.origin !== 'demo') return false;
  if (await isPassword(user.password, known.password_hash)) return true;
  const hash = await hashPassword(user.password);
  await database.write((sql) => setPassword(sql, known, hash));
  return true;
}
