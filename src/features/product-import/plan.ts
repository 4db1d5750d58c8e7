// What an import would change. Everything that a publish could refuse is checked here, ahead.
import { stateOf, type StoredEntry } from 'monomer/management';
import { contentLimits, valueBreaches, type Field } from 'monomer/shared';
import { isRangeName, parseRange, rangeFields, type RangeName } from '../catalogue/ranges';
import { addressClashes } from './addresses';
import type { Cause, Finding, Place } from './causes';
import type { Value } from './cells';
import { columnName, defaultLocale, type ParsedFile, type ParsedProduct } from './parse-products';
import { rangeCell, textIn, type Catalogue } from './stored';
import { importedId, Terms, type NewTerm } from './terms';

export interface Change {
  column: string;
  before: string;
  after: string;
}

export interface PlannedProduct {
  source: ParsedProduct;
  id: string;
  action: 'create' | 'update' | 'unchanged';
  /** False where an editor has a draft, which an import must not publish for them. */
  publishes: boolean;
  changes: Change[];
  stored?: StoredEntry;
  fields: StoredEntry['fields'];
}

export interface Plan extends Omit<ParsedFile, 'products'> {
  products: PlannedProduct[];
  newTerms: NewTerm[];
  /** Terms that an import made and was stopped before publishing. */
  unfinishedTerms: StoredEntry[];
  isInRelease?: boolean | undefined;
}

function isUnfinished({ sys }: StoredEntry): boolean {
  return sys.id.startsWith('imported-') && sys.version === 1 && !sys.release;
}

/** A release does not publish what was withdrawn. */
function goesWithRelease({ sys }: StoredEntry): boolean {
  return Boolean(sys.publishedVersion) || !sys.firstPublishedAt;
}

function breachOf(field: Field, value: unknown, cell: string): Cause | undefined {
  const limit = field.type === 'Text' ? contentLimits.textLength : contentLimits.symbolLength;
  const texts = field.type === 'Array' ? cell.split('; ') : [cell];
  if (texts.some((text) => [...text].length > limit)) return (texts) => texts.tooLong(limit);
  for (const rule of field.validations ?? []) {
    const [breach] = valueBreaches(rule, value, ({ pattern, flags }, text) =>
      new RegExp(pattern, flags ?? '').test(text),
    );
    if (breach) return (texts) => texts.rule(rule.message ?? breach.details);
  }
  return undefined;
}

/** One cell fills two numbers, in place of any text. */
function setRange(fields: StoredEntry['fields'], name: RangeName, typed: Value): Change[] {
  const range = typeof typed === 'string' ? parseRange(typed, name) : undefined;
  const written = fields[name]?.[defaultLocale];
  const before =
    rangeCell(fields, name, defaultLocale) || (typeof written === 'string' ? written : '');
  const { min, max } = rangeFields[name];
  const next = {
    [name]: undefined,
    [min]: { [defaultLocale]: range?.min },
    [max]: { [defaultLocale]: range?.max },
  };
  const after = rangeCell(next, name, defaultLocale);
  if (before === after) return [];
  Object.assign(fields, next);
  return [{ column: name, before, after }];
}

function rowKey({ sheet, row }: Place): string {
  return String([sheet, row]);
}

class Planner {
  private readonly faultyRows: Set<string>;
  readonly terms: Terms;
  private readonly takenIds: Set<string>;
  private readonly bySku = new Map<string, StoredEntry[]>();
  private readonly rows = new Map<string, number | undefined>();
  /** Who holds each slug, by locale and slug. */
  private readonly slugs = new Map<string, string>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly problems: Finding[],
  ) {
    this.faultyRows = new Set(problems.map(rowKey));
    this.terms = new Terms(catalogue.terms);
    this.takenIds = new Set(catalogue.products.map(({ sys }) => sys.id));
    for (const product of catalogue.products) {
      const sku = textIn(product, 'sku', defaultLocale)?.trim().toLowerCase() ?? '';
      if (sku) this.bySku.set(sku, [...(this.bySku.get(sku) ?? []), product]);
      for (const slug of Object.entries(product.fields.slug ?? {}))
        this.slugs.set(String(slug), product.sys.id);
    }
  }

  plan(source: ParsedProduct): PlannedProduct {
    const stored = this.match(source);
    const id = stored?.sys.id ?? this.freeId(source.sku);
    const fields: StoredEntry['fields'] = {
      productType: { [defaultLocale]: 'Product' },
      ...stored?.fields,
    };
    const changes: Change[] = [];
    for (const cell of source.cells) {
      const { field: name, locale, header } = cell;
      const field = this.catalogue.fields.get(name);
      if (isRangeName(name) && locale === defaultLocale) {
        changes.push(...setRange(fields, name, cell.value));
        continue;
      }
      const isList = field?.items?.type === 'Link' && typeof cell.value === 'string';
      const value = isList
        ? this.terms.linksFor(name, String(cell.value))
        : (cell.value ?? undefined);
      const [before = '', after = ''] = [stored?.fields[name]?.[locale], value].map((each) =>
        this.terms.cellFor(each),
      );
      if (!field || before.trim() === after || (name === 'sku' && stored)) continue;

      const reason = this.refusal(field, locale, value, after, id);
      if (reason) this.problems.push({ ...source.place, column: header, reason });
      fields[name] = { ...fields[name], [locale]: value };
      changes.push({ column: columnName(name, locale), before, after });
    }
    const isReported = this.faultyRows.has(rowKey(source.place));
    if (!stored && !fields.productName?.[defaultLocale] && !isReported) {
      this.problems.push({ ...source.place, reason: (texts) => texts.needsName });
    }
    const publishes =
      !stored ||
      (this.catalogue.isInRelease
        ? goesWithRelease(stored)
        : stateOf(stored) === 'published' || isUnfinished(stored));
    const isNew = !stored || isUnfinished(stored);
    const action = isNew ? 'create' : changes.length > 0 ? 'update' : 'unchanged';
    return { source, id, action, publishes, changes, stored, fields };
  }

  private refusal(
    field: Field,
    locale: string,
    value: unknown,
    cell: string,
    id: string,
  ): Cause | undefined {
    if (!field.localized && locale !== defaultLocale) return (texts) => texts.notTranslated;
    if (value === undefined)
      return field.required && locale === defaultLocale ? (texts) => texts.required : undefined;
    if (field.id === 'slug') {
      const slug = String([locale, cell]);
      if ((this.slugs.get(slug) ?? id) !== id) return (texts) => texts.taken(cell);
      this.slugs.set(slug, id);
    }
    return breachOf(field, value, cell);
  }

  private match({ sku, place, cells }: ParsedProduct): StoredEntry | undefined {
    const key = sku.toLowerCase();
    const column = cells.find(({ field }) => field === 'sku')?.header;
    const refuse = (reason: Cause): void => void this.problems.push({ ...place, column, reason });
    const earlier = this.rows.get(key);
    if (earlier) refuse((texts) => texts.repeatedSku(earlier));
    else this.rows.set(key, place.row);

    const holders = this.bySku.get(key) ?? [];
    const active = holders.filter(({ sys }) => !sys.archivedAt);
    if (active.length > 1)
      refuse((texts) => texts.sharedSku(active.map(({ sys }) => sys.id).join(', ')));
    if (active.length === 0 && holders.length > 0) refuse((texts) => texts.archived);
    return active[0];
  }

  /** An imported product keeps its id when an editor changes its sku. */
  private freeId(sku: string): string {
    let id = importedId('product', sku.toLowerCase());
    while (this.takenIds.has(id)) id = importedId(id);
    return id;
  }
}

export function planImport(file: ParsedFile, catalogue: Catalogue): Plan {
  const problems = [...file.problems];
  const planner = new Planner(catalogue, problems);
  const products = file.products.map((product) => planner.plan(product));
  const faulty = new Set(problems.map(rowKey));
  problems.push(...addressClashes(products, catalogue).filter((each) => !faulty.has(rowKey(each))));
  // Also where an earlier run saved a product, and was cut short before it could publish.
  const waiting = products
    .filter(({ action, publishes }) => action === 'unchanged' && !publishes)
    .map(({ source }): Finding => ({
      ...source.place,
      column: source.sku,
      reason: (texts) => texts.waitsInStudio,
    }));
  problems.sort(
    (one, other) =>
      (one.sheet ?? '').localeCompare(other.sheet ?? '') || (one.row ?? 0) - (other.row ?? 0),
  );
  return {
    products,
    problems,
    warnings: [...file.warnings, ...waiting],
    needsLanguage: file.needsLanguage,
    newTerms: planner.terms.added,
    isInRelease: catalogue.isInRelease,
    unfinishedTerms: catalogue.terms.filter(isUnfinished),
  };
}
