// What goes to a translator.
import { addressedTypes, isProtectedField } from '../../engine/site-config';
import { contentLimits } from '../../shared/content-limits';
import { maxSize, type Field } from '../../shared/content-type';
import { digestOf } from '../../shared/values/digest';
import { contentTypeIdOf, keyOf, statusOf, type FieldAddress, type Ref } from '../data/entities';
import type { Space } from '../data/space';
import { isHtmlField } from '../fields/field-kinds';
import { hasSource, isShownIn, translatedFields } from '../forms/missing-translations';
import type { PublishedVersions } from '../forms/published-versions';
import type { Item } from '../store/draft';
import { gapsOf } from './gaps';
import { cut } from './xliff/cut';
import { xliffLimits } from './xliff/parse-xml';
import { wordsIn } from './xliff/passage';
import { formatUnitKey } from './xliff/unit-key';
import type { OutgoingFile } from './xliff/write';

export interface Outgoing {
  items: readonly Item[];
  published?: PublishedVersions;
  /** The release whose copies these are. */
  release?: string;
  /** Of the items' fields, only these go. */
  only?: readonly FieldAddress[];
}

export interface Order {
  locale: string;
  /** Also what is translated and up to date. */
  isWhole: boolean;
  /** The words of the translator's notes. */
  say: { place: (item: Item, address: FieldAddress) => string; earlier: string; slug: string };
}

const releasePrefix = 'monomer-release-';

/** The release that a file was made from. */
export function releaseOf(originals: readonly string[]): string | undefined {
  const pattern = new RegExp(`${releasePrefix}(\\w{1,64})`);
  return originals.flatMap((original) => pattern.exec(original)?.[1] ?? [])[0];
}

function maxLengthOf(field: Field): number | undefined {
  const { type, validations } = field.items ?? field;
  return maxSize(validations) ?? (type === 'Symbol' ? contentLimits.symbolLength : undefined);
}

/** Protected fields never leave the Studio. */
function sentFields(
  item: Item,
  space: Space,
  order: Order,
  published?: PublishedVersions,
): Field[] {
  if (statusOf(item.entity) === 'archived' || !isShownIn(item, space, order.locale)) return [];
  const gaps = gapsOf(item, space, published).filter(({ locale }) => locale === order.locale);
  return translatedFields(item.entity, space).filter(
    ({ id }) =>
      hasSource(item, id, space) &&
      !isProtectedField(space.manifest.site, contentTypeIdOf(item.entity) ?? '', id) &&
      (order.isWhole || gaps.some(({ field }) => field === id)),
  );
}

interface SentField extends Pick<OutgoingFile, 'units' | 'skeletons'> {
  /** More than it will take in a file. */
  bytes: number;
}

/** A file comes back with its targets and its tool's notes, and must then still be let in. */
const fileLimits = { units: xliffLimits.units / 2, bytes: xliffLimits.bytes / 4 };

/** A field is never split between two files. */
function inParts(fields: readonly SentField[]): SentField[] {
  const parts: SentField[] = [];
  for (const field of fields) {
    const last = parts.at(-1);
    const fits =
      last &&
      last.units.length + field.units.length <= fileLimits.units &&
      last.bytes + field.bytes <= fileLimits.bytes;
    if (fits) {
      last.units.push(...field.units);
      last.bytes += field.bytes;
      Object.assign(last.skeletons, field.skeletons);
    } else parts.push(field);
  }
  return parts;
}

/** As many files as it takes, and none if there is nothing to translate. */
export function outgoingFiles(outgoing: Outgoing, space: Space, order: Order): OutgoingFile[] {
  const { items, published, release, only } = outgoing;
  const placeOf = (ref: Ref, field: string): string => `${keyOf(ref)} ${field}`;
  const chosen = only && new Set(only.map((address) => placeOf(address, address.field)));
  const { locale, say } = order;

  function sent(item: Item, field: Field): SentField {
    const { [space.defaultLocale]: source, [locale]: translation } = item.fields[field.id] ?? {};
    const isHtml = isHtmlField(space, item.entity, field);
    const { passages } = cut(source, isHtml);
    const address = { kind: item.kind, id: item.id, field: field.id, locale };
    const digests = { source: digestOf(source), translation: digestOf(translation) };
    const key = { ...address, ...digests, count: passages.length };
    const isBare = passages.length === 1 && passages[0]?.codes.length === 0;
    const skeletons =
      isBare && !isHtml && typeof source === 'string' ? {} : { [key.source]: source };

    const earlier = cut(translation, isHtml).passages.map(({ pieces }) => wordsIn(pieces));
    const earlierAt = (index: number): string | undefined =>
      earlier.length === passages.length ? earlier[index] : index === 0 ? earlier.join(' ¶ ') : '';
    const { slugField } =
      addressedTypes(space.manifest.site)[contentTypeIdOf(item.entity) ?? ''] ?? {};
    const units = passages.map((passage, index) => ({
      id: formatUnitKey(key, index),
      passage,
      maxLength: maxLengthOf(field),
      notes: [
        say.place(item, address),
        field.id === slugField ? say.slug : '',
        earlierAt(index) ? `${say.earlier} ${earlierAt(index)}` : '',
      ].filter(Boolean),
    }));
    return { units, skeletons, bytes: 2 * JSON.stringify([units, skeletons]).length };
  }

  const fields = items.flatMap((item) =>
    sentFields(item, space, order, published)
      .filter(({ id }) => chosen?.has(placeOf(item, id)) ?? true)
      .map((field) => sent(item, field)),
  );
  return inParts(fields.filter(({ units }) => units.length > 0)).map(({ units, skeletons }) => ({
    original: release ? releasePrefix + release : 'monomer',
    sourceLanguage: space.defaultLocale,
    targetLanguage: locale,
    units,
    skeletons,
  }));
}
