import type { Generated } from 'kysely';
import type { Origin, Sql, UserTable } from 'monomer/backend';
import type { FavouriteCategory, Language } from '../contracts/account-terms';
import type { ContactCategory, MessageStatus, Status } from '../contracts/portal-terms';

export type Kind = 'sample' | 'order';

/** One line of a sample request, or a whole order. Both move through statuses to the customer. */
export interface ShipmentTable {
  key: Generated<number>;
  kind: Kind;
  number: string;
  user_id: string;
  /** `Line[]` as JSON. */
  items: string;
  /** Of the first line, for the chart. */
  sku: string;
  note: string;
  /** An `Address` as JSON. Null once the customer has deleted their account. */
  address: string | null;
  status: Status;
  tracking_code: string | null;
  /** `Move[]` as JSON, oldest first. */
  log: string;
  created_at: number;
  /** What staff search in, without case or accents. */
  folded: string;
  /** Recognises a request that is sent again. */
  request_hash: string | null;
}

export interface DocumentTable {
  key: Generated<number>;
  shipment: number;
  name: string;
  size: number;
  hash: string;
  content: Uint8Array;
}

export interface MessageTable {
  /** Random, so that it does not place a report among what else happened that day. */
  key: number;
  category: ContactCategory;
  user_id: string | null;
  /** `MessageContent` as JSON. */
  content: string;
  status: MessageStatus;
  /** `Answer[]` as JSON, oldest first. */
  answers: string;
  handled_by: string | null;
  handled_at: number | null;
  created_at: number;
  folded: string;
  request_hash: string | null;
  origin: Origin;
}

/** The portal's columns in Monomer's table of users. */
export interface ProfileColumns {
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
}

export type PortalUser = UserTable & ProfileColumns;

export interface FavouriteTable {
  key: Generated<number>;
  user_id: string;
  entry_id: string;
  category: FavouriteCategory;
  sku: string | null;
}

export type PortalTables = {
  users: ProfileColumns;
  favourites: FavouriteTable;
  email_changes: { user_id: string; email: string; code_hash: string; expires_at: number };
  shipments: ShipmentTable;
  order_documents: DocumentTable;
  messages: MessageTable;
  events: { user_id: string; name: string; context: string; data: string; created_at: number };
  counters: { name: string; value: number };
};

export type PortalSql = Sql<PortalTables>;
