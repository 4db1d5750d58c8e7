import type { Locale } from '../../messages';
import { statusNames } from '../../portal/contracts/account-constants';
import { languageOf } from '../../portal/contracts/account-terms';
import { orderStatuses, sampleStatuses, type Status } from '../../portal/contracts/portal-terms';
import { trackingMessages } from './messages';

export const statusesOf = { samples: sampleStatuses, orders: orderStatuses };

export type StatusGroup = 'moving' | 'waiting' | 'delivered' | 'cancelled' | 'unknown';

const groups: Partial<Record<Status, StatusGroup>> = {
  Requested: 'waiting',
  'On Hold': 'waiting',
  'Under Analysis': 'waiting',
  'Package Received': 'delivered',
  Delivered: 'delivered',
  Cancelled: 'cancelled',
};

/** Another service behind the same API may write a status in another case, or have more. */
export function knownStatus(text: string): Status | undefined {
  const wanted = text.trim().toLowerCase();
  return [...sampleStatuses, ...orderStatuses].find((status) => status.toLowerCase() === wanted);
}

export function statusGroup(text: string): StatusGroup {
  const status = knownStatus(text);
  return status ? (groups[status] ?? 'moving') : 'unknown';
}

export function statusName(text: string, locale: Locale): string {
  const status = knownStatus(text);
  return status ? statusNames[status][languageOf(locale)] : trackingMessages[locale].unknown;
}
