// What an environment will hold after an import, worked out and checked before anything is written.
import { isDeepStrictEqual } from 'node:util';
import { repeatedIn } from '../../../shared/values/json';
import { describeProblem, type Problem } from '../errors';
import {
  contentTypeIdOf,
  type Content,
  type ContentKind,
  type Locale,
  type Resource,
  type Resources,
} from '../resources';
import type { Scope } from '../service';
import { assetType } from '../store/asset-type';
import { withIds, withParent } from '../store/conditions';
import { Model } from '../store/model';
import type { Records } from '../store/records';
import { localeProblems, problemsIn, structureProblems } from '../values/model-checks';
import { shapeProblems } from '../values/shape';
import { isArchived, isPublished, publishedSys } from '../versions';
import {
  contentCopies,
  isNewer,
  typeCopies,
  type Choices,
  type ContentCopies,
  type Copies,
} from './copies';
import { describeItem, type ExportFile } from './export-file';

export interface Plan {
  model: Model;
  contentTypes: Copies<Resources['ContentType']>[];
  entries: ContentCopies[];
  assets: ContentCopies[];
  /** The content types whose fields differ from those that the environment had. */
  reshaped: string[];
  /** Those that differ from the file's, and stay because they are newer. */
  keptTypes: string[];
  problems: string[];
}

/** An environment with no content takes the file's locales. One with content only gains some. */
function mergeLocales(existing: Locale[], incoming: Locale[], hasContent: boolean): Locale[] {
  const lacking = (from: Locale[], within: Locale[]): Locale[] =>
    from
      .filter(({ code }) => !within.some((each) => each.code === code))
      .map((locale) => {
        const isTaken = within.some(({ sys }) => sys.id === locale.sys.id);
        return isTaken ? { ...locale, sys: { ...locale.sys, id: locale.code } } : locale;
      });
  if (hasContent) return [...existing, ...lacking(incoming, existing)];
  const others = lacking(existing, incoming);
  const losesDefault = incoming.some((each) => each.default) && others.some((each) => each.default);
  return losesDefault ? incoming : [...incoming, ...others];
}

/** The items that an earlier plan has checked, and that are written already. */
export type Settled = Record<ContentKind, ReadonlyMap<string, unknown>>;

function without(file: ExportFile, settled: Settled): ExportFile {
  const rest = (from: Record<'entries' | 'assets', Content[]>): typeof from => ({
    entries: from.entries.filter(({ sys }) => !settled.Entry.has(sys.id)),
    assets: from.assets.filter(({ sys }) => !settled.Asset.has(sys.id)),
  });
  const publishedVersions = { ...file.publishedVersions, ...rest(file.publishedVersions) };
  return { ...file, ...rest(file), publishedVersions };
}

export async function planImport(
  whole: ExportFile,
  { records, model: before }: Pick<Scope, 'records' | 'model'>,
  choices: Choices,
  settled: Settled,
): Promise<Plan> {
  const file = without(whole, settled);
  // Entries can exist only under a published content type.
  const needed = new Set([...before.types.keys(), ...whole.entries.map(contentTypeIdOf)]);
  const stored = await records.list('ContentType', {});
  const outdated = file.contentTypes.filter((type) => {
    const current = stored.find(({ sys }) => sys.id === type.sys.id);
    if (!current || choices.overwrite || isDeepStrictEqual(current.fields, type.fields))
      return false;
    return isNewer(current, type, file);
  });
  const types = file.contentTypes
    .filter((type) => !outdated.includes(type))
    .map((type) =>
      needed.has(type.sys.id) && !isPublished(type)
        ? { ...type, sys: publishedSys(type.sys) }
        : type,
    );
  const contentTypes = typeCopies(types, file.publishedVersions.contentTypes);
  const published = contentTypes.flatMap((each) => each.published ?? []);
  const hasContent = (await records.count('Entry')) + (await records.count('Asset')) > 0;
  const locales = mergeLocales([...before.locales.values()], file.locales, hasContent);
  const model = new Model([...before.types.values(), ...published], locales, []);
  const reshaped = [...before.types]
    .filter(([id, { fields }]) => !isDeepStrictEqual(fields, model.types.get(id)?.fields))
    .map(([id]) => id);

  const fileDefault = file.locales.find((locale) => locale.default)?.code ?? model.defaultLocale;
  const ofLocales =
    fileDefault === model.defaultLocale
      ? localeProblems(locales).map((problem) => `locales, ${describeProblem(problem)}`)
      : [
          `Its default locale is ${fileDefault}, and that of "${records.environment}" is ` +
            `${model.defaultLocale}. Import it into a new environment, with --env.`,
        ];
  const { publishedVersions: live } = file;
  const problems = [
    ...ofLocales,
    ...repeatedIds(file),
    ...itemProblems('contentTypes', [...types, ...live.contentTypes], structureProblems),
    ...itemProblems('editorInterfaces', file.editorInterfaces, ownerProblems),
    ...itemProblems('entries', [...file.entries, ...live.entries], (each) =>
      contentProblems(each, model),
    ),
    ...itemProblems('assets', [...file.assets, ...live.assets], (each) =>
      contentProblems(each, model),
    ),
  ];
  const entries = await contentCopies('Entry', file, records, choices);
  const assets = await contentCopies('Asset', file, records, choices);
  for (const id of reshaped) {
    problems.push(...(await strandedEntries(records, id, { entries, settled }, model)));
  }
  const keptTypes = outdated.map(({ sys }) => sys.id);
  if (problems.length > 0 && keptTypes.length > 0) {
    problems.unshift(
      `These types are newer than the file's, and stay unless --overwrite is given: ${keptTypes.join(', ')}`,
    );
  }
  return { model, contentTypes, entries, assets, reshaped, keptTypes, problems };
}

function itemProblems<Item extends Resource>(
  section: string,
  items: readonly Item[],
  check: (item: Item) => Problem[],
): string[] {
  return items.flatMap((item) =>
    check(item).map((each) => describeItem(section, item.sys.id, each)),
  );
}

function repeatedIds({ contentTypes, entries, assets, tags, locales }: ExportFile): string[] {
  return Object.entries({ contentTypes, entries, assets, tags, locales }).flatMap(
    ([section, items]: [string, Resource[]]) =>
      repeatedIn(items.map(({ sys }) => sys.id)).map((id) => `${section} "${id}" occurs twice.`),
  );
}

function ownerProblems(editor: Resource): Problem[] {
  const path = ['sys', 'contentType'];
  return problemsIn([[!contentTypeIdOf(editor), 'required', path, 'It names no content type.']]);
}

function contentProblems(content: Content, model: Model): Problem[] {
  if (isPublished(content) && isArchived(content)) {
    return [
      { name: 'state', path: ['sys'], details: 'It cannot be published and archived at once.' },
    ];
  }
  const typeId = contentTypeIdOf(content);
  const type = content.sys.type === 'Asset' ? assetType : model.types.get(typeId ?? '');
  if (type) return shapeProblems(content, type, model);
  if (!typeId) return ownerProblems(content);
  const details = `The content type "${typeId}" is neither in the file nor in the environment.`;
  return [{ name: 'unknownContentType', path: ['sys', 'contentType'], details }];
}

/** Entries that stay must still fit a content type that the file replaces. */
async function strandedEntries(
  records: Records,
  typeId: string,
  { entries, settled }: { entries: readonly ContentCopies[]; settled: Settled },
  model: Model,
): Promise<string[]> {
  const problems = new Set<string>();
  for (const stage of ['draft', 'published'] as const) {
    const replaced = entries.filter(
      ({ isOutdated, keepsLive }) => !isOutdated && !(keepsLive && stage === 'published'),
    );
    const ids = [...settled.Entry.keys(), ...replaced.map(({ draft }) => draft.sys.id)];
    const where = { all: [withParent(typeId), { not: withIds(ids) }] };
    for await (const entry of records.walk('Entry', { stage, where })) {
      const section = `contentTypes "${typeId}" would not fit the existing entry`;
      for (const each of contentProblems(entry, model)) {
        problems.add(describeItem(section, entry.sys.id, each));
      }
    }
  }
  return [...problems];
}
