// The project for an export: its own model first, and then what every site needs.
import { cp } from 'node:fs/promises';
import path from 'node:path';
import {
  findAssetFile,
  placesOf,
} from '../../../src/monomer/backend/content/transfer/asset-folder';
import type { RouteTable } from '../../../src/monomer/engine/routing/route-table';
import { routeTableOf } from '../../../src/monomer/engine/routing/stored-routes';
import { withStoredTypes } from '../../../src/monomer/engine/routing/entry-paths';
import { addressedTypes, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { counted } from '../../../src/monomer/shared/counted';
import { formType } from '../../../src/monomer/shared/forms/definition';
import { isRecord, listOf } from '../../../src/monomer/shared/values/json';
import { allowOnPages } from '../allow-block';
import { seedFile } from '../project';
import { additionsTo } from './additions';
import { formBlock, formsIn, formsMigration, withoutForms } from './forms';
import { indexSource } from './index-source';
import { languageMarks, markedFields, markSteps } from './language-marks';
import { menusSource } from './menus-source';
import { modelMigration } from './model-migration';
import { typedPaths } from './page-types';
import type { ProjectPlan } from './plan';
import { proposeConfig } from './propose';
import { scaffoldBlocks } from './scaffold';
import { siteNameIn } from './site-name';
import { entrySchema, spaceOf, type Space } from './space';

async function assetCopies(
  { assets }: Space,
  exportFile: string,
): Promise<[string | undefined, string][]> {
  const urls = assets.flatMap(({ fields }) =>
    Object.values(fields.file ?? {}).map(({ url = '' }) => url),
  );
  return Promise.all(
    [...new Set(urls)].map(async (url) => [
      await findAssetFile(path.dirname(exportFile), url),
      path.join(path.dirname(seedFile), ...(placesOf(url)[0] ?? [])),
    ]),
  );
}

function* notesOn(space: Space, table: RouteTable): Iterable<string> {
  for (const [type, { slug, slugField, slugFrom }] of Object.entries(
    addressedTypes(table.config),
  )) {
    const field = slugField ?? slugFrom?.[0];
    if (slug) yield `${type} is the page at /${slug}.`;
    else yield field ? `Each ${type} is a page, at its ${field}.` : `${type} is the home page.`;
  }
  yield 'src/site.config.ts holds those guesses, and src/shell/load-menus.ts those about the menus.';
  for (const { id, contentType, paths } of table.byId.values())
    if (paths.size === 0)
      yield `The ${contentType} ${id} has no address: its slug is empty, taken or reserved.`;
  const dead = typedPaths(space).filter((typed) => !table.answers(typed) && !/\.\w+$/.test(typed));
  if (dead.length === 0) return;
  yield `The content links to ${dead.join(', ')}, where no page is. Add a page or a redirect in the Studio.`;
  yield "If a type with one entry is meant, add a line like this to the config's routes:";
  yield `  theType: { slug: '${dead[0]?.slice(1)}', title: [], blockFields: [], showsItself: true },`;
}

export async function planFromExport(
  json: unknown,
  file: string,
  names: { given?: string; standard: string },
): Promise<ProjectPlan> {
  const whole = spaceOf(json);
  const forms = formsIn(whole);
  const exported = forms === 'present' ? withoutForms(whole) : whole;
  const guessed = proposeConfig(exported, names.standard);
  const marks = languageMarks(exported, guessed);
  const entries = exported.entries.map((entry) => ({
    ...entry,
    fields: markedFields(entry, marks),
  }));
  const live = entries.filter(({ sys }) => sys.publishedVersion !== undefined);
  const table = routeTableOf(live, withStoredTypes(guessed, exported.contentTypes));
  const home = live.find(({ sys }) => sys.id === table.byPath.get('/')?.id);
  const added = additionsTo(exported, table);
  const config: SiteConfig = {
    ...guessed,
    ...added.config,
    name: names.given ?? siteNameIn(exported, home) ?? names.standard,
  };

  const notes = [...notesOn(exported, table)];
  const report = (line: string): void => void notes.push(line);
  const copies = await assetCopies(exported, file);
  const missing = copies.filter(([source]) => !source).length;
  if (missing > 0) {
    report(
      `The export lacks ${counted(missing, 'asset file')}, so the pages go without them. After the first start, fetch them with:`,
    );
    report(`  npx monomer import ${seedFile} --download-assets`);
  }

  if (forms === 'clashing')
    report(`The export has a ${formType} of its own, so the project has no forms.`);

  const blockTypes = [...new Set([...whole.contentTypes, ...added.shown.contentTypes])];
  const allowed = (types: string[]): string[] => allowOnPages(types, blockTypes, config, true);
  const steps = [...(forms === 'absent' ? [] : allowed([])), ...markSteps(marks, config)];
  const isLacking = added.space.contentTypes.length + steps.length > 0;
  const root = isRecord(json) ? json : {};
  const withMarks = (list: unknown): unknown[] =>
    listOf(list).map((sent) => {
      const entry = marks.size > 0 ? entrySchema.safeParse(sent).data : undefined;
      return entry && isRecord(sent) ? { ...sent, fields: markedFields(entry, marks) } : sent;
    });
  const versions = isRecord(root.publishedVersions) ? root.publishedVersions : undefined;
  return {
    config,
    parts: { export: '.', ...(forms !== 'clashing' && formBlock) },
    sources: {
      'migrations/0001-first-model.ts': await modelMigration(whole, report),
      ...(isLacking && {
        'migrations/0002-site.ts': await modelMigration(added.space, report, steps),
      }),
      ...(forms === 'absent' && {
        [`migrations/000${isLacking ? 3 : 2}-forms.ts`]: await formsMigration(allowed([formType])),
      }),
      'src/indexes.ts': indexSource(exported),
      'src/shell/load-menus.ts': menusSource(added.whole, added.navigation, config),
      ...scaffoldBlocks(added.shown, config, forms !== 'clashing'),
    },
    seed: {
      ...root,
      entries: [...withMarks(root.entries), ...added.space.entries],
      ...(versions && { publishedVersions: { ...versions, entries: withMarks(versions.entries) } }),
    },
    async writeAssets() {
      for (const [source, target] of copies) if (source) await cp(source, target);
    },
    notes,
  };
}
