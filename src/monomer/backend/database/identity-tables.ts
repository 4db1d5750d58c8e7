import type { MailTable } from './mail-tables';

/** Whether the demo made a row. A start settles those that are older than this mark. */
export type Origin = 'real' | 'demo' | 'unknown';

export interface UserTable {
  id: string;
  /** In lower case. */
  email: string;
  first_name: string;
  last_name: string;
  role: string;
  password_hash: string;
  created_at: number;
  last_access_at: number | null;
  previous_access_at: number | null;
  confirmed_at: number | null;
  origin: Origin;
  /** Set on what stays of a deleted account, for the records that refer to it. */
  erased_at: number | null;
}

/** A module may be given more, such as a demo user's profile. */
export interface NewUser {
  /** In lower case. */
  email: string;
  name: string;
  role: string;
  password: string;
  isDemo?: boolean;
}

export interface CodeTable {
  code_hash: string;
  user_id: string;
  purpose: 'confirmation' | 'reset';
  expires_at: number;
}

export interface PreviewLinkTable {
  id: string;
  entry_id: string;
  locale: string;
  /** For a link to the whole site, the state that it shows, as JSON. */
  site: string | null;
  user_id: string;
  created_at: number;
  expires_at: number;
}

export interface IdentityTables {
  users: UserTable;
  access_tokens: { token_hash: string; user_id: string; expires_at: number };
  mailed_codes: CodeTable;
  setup_codes: { code_hash: string; expires_at: number };
  preview_links: PreviewLinkTable;
  /** Subjects are hashed, because people also type passwords into an address field. */
  attempts: { subject_hash: string; expires_at: number };
  mail: MailTable;
}
