import type { Locale } from '../../messages';
import { categoryNames, statusNames } from '../../portal/contracts/account-constants';
import { languageOf } from '../../portal/contracts/account-terms';
import type { MessageContent } from '../../portal/contracts/office';
import type { ContactCategory } from '../../portal/contracts/portal-terms';
import { formatQuantity } from '../../portal/contracts/quantity';
import { officeMessages } from './office-messages';

/** Of a sample, an order, a message or an account. */
export function statusName(status: string, locale: Locale): string {
  const tracked: Record<string, Record<string, string> | undefined> = statusNames;
  const others: Record<string, string | undefined> = officeMessages[locale].statuses;
  return tracked[status]?.[languageOf(locale)] ?? others[status] ?? status;
}

export function namedStatuses(statuses: readonly string[], locale: Locale): Record<string, string> {
  return Object.fromEntries(statuses.map((status) => [status, statusName(status, locale)]));
}

export function categoryName(category: ContactCategory, locale: Locale): string {
  return categoryNames[category][languageOf(locale)];
}

export function amountOf(line: MessageContent['Items'][number], locale: Locale): string {
  const { Quantity__c: quantity, Quantity_Type__c: unit = 'Unit' } = line;
  return quantity ? formatQuantity(quantity, unit, locale) : '';
}

export function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}
