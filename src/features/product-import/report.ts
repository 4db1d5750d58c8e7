// A plan as plain data, for the command's JSON and the Studio's preview.
import { createHash } from 'node:crypto';
import type { Locale } from '../../messages';
import { causes, type Finding, type Place } from './causes';
import type { Value } from './cells';
import { columnName, defaultLocale } from './parse-products';
import type { Change, Plan, PlannedProduct } from './plan';
import { textIn } from './stored';

export interface Notice extends Place {
  cause: string;
}

export interface ReportedChange extends Pick<PlannedProduct, 'action' | 'publishes'> {
  sku: string;
  name: string;
  fields: Change[];
}

export interface Report {
  counts: Record<PlannedProduct['action'], number>;
  /** How many of those that change stay unpublished. */
  drafts: number;
  changes: ReportedChange[];
  newTerms: { kind: string; name: string }[];
  problems: Notice[];
  warnings: Notice[];
  needsLanguage?: true;
}

export function reportOf(plan: Plan, locale: Locale): Report {
  const notice = ({ reason, ...place }: Finding): Notice => ({
    ...place,
    cause: reason(causes[locale]),
  });
  const counts = { create: 0, update: 0, unchanged: 0 };
  for (const { action } of plan.products) counts[action]++;
  const changes = plan.products
    .filter(({ action }) => action !== 'unchanged')
    .map(({ source: { sku }, action, publishes, changes: fields, ...product }) => {
      const name =
        textIn(product, 'productName', locale) ??
        textIn(product, 'productName', defaultLocale) ??
        '';
      return { sku, name, action, publishes, fields };
    });
  const newTerms = plan.newTerms.map(({ kind, name }) => ({ kind, name }));
  return {
    counts,
    drafts: changes.filter(({ publishes }) => !publishes).length,
    changes,
    newTerms,
    problems: plan.problems.map(notice),
    warnings: plan.warnings.map(notice),
    needsLanguage: plan.needsLanguage,
  };
}

/** Each row's values as they were read, under the headers of an export. */
export function parsedRows({ products }: Plan): Record<string, Value>[] {
  return products.map(({ source }) =>
    Object.fromEntries(
      source.cells.map(({ field, locale, value }) => [columnName(field, locale), value]),
    ),
  );
}

/** Tells whether a later plan would still do what an editor saw. */
export function fingerprint({ changes, newTerms }: Report): string {
  return createHash('sha256')
    .update(JSON.stringify([changes, newTerms]))
    .digest('hex');
}
