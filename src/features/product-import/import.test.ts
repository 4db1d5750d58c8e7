import { writeFile } from 'node:fs/promises';
import { stateOf, type StoredEntry } from 'monomer/management';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { link } from '../../../tests/support/editor';
import { monomer } from '../../../tests/support/programs';
import { startEmptyQuimora } from '../../../tests/support/quimora';
import type { Locale } from '../../messages';
import { applyPlan } from './apply';
import { exportFormats, omittedProducts, productRows, writeRows } from './export';
import { parseProducts } from './parse-products';
import { planImport } from './plan';
import { reportOf } from './report';
import { readCatalogue } from './stored';

const isLive = (entry: StoredEntry) => stateOf(entry) === 'published';

let quimora: Awaited<ReturnType<typeof startEmptyQuimora>>;

beforeAll(async () => void (quimora = await startEmptyQuimora()));
afterAll(() => quimora.close());

const catalogue = async () => (await readCatalogue(quimora.backend.management))!;
const stored = async (sku: string) =>
  (await catalogue()).products.find(({ fields }) => fields.sku?.['pt-BR'] === sku)!;

async function run(
  file: string | Buffer,
  management = quimora.backend.management,
  language?: Locale,
) {
  const plan = planImport(parseProducts(Buffer.from(file), language), await catalogue());
  if (plan.problems.length === 0) await applyPlan(management, plan, () => {});
  return reportOf(plan, 'en');
}

test('creates and publishes products with their terms, and a second run changes nothing', async () => {
  const name = { 'pt-BR': 'Óleo, manteiga ou cera', en: 'Oil, butter or wax' };
  const lipid = await quimora.editor.publish('taxonomyTerm', {
    kind: 'productClass',
    key: 'lipid',
    name,
  });
  const file = [
    'sku;productName;productName (es);productClass;shelfLifeMonths',
    'A1;Óleo;Aceite;Emoliente, oil, butter or wax;24',
    'A2;=Base;;EMOLIENTE|lipid;',
  ].join('\n');
  expect(await run(file)).toMatchObject({
    counts: { create: 2 },
    newTerms: [{ kind: 'productClass', name: 'Emoliente' }],
  });

  const before = await catalogue();
  const added = before.terms.find(({ sys }) => sys.id !== lipid.sys.id)!;
  expect((await stored('A1')).fields).toEqual({
    productType: { 'pt-BR': 'Product' },
    sku: { 'pt-BR': 'A1' },
    productName: { 'pt-BR': 'Óleo', es: 'Aceite' },
    productClass: { 'pt-BR': [link(added), link(lipid)] },
    shelfLifeMonths: { 'pt-BR': 24 },
  });
  expect([...before.products, ...before.terms].every(isLive)).toBe(true);

  expect((await run(file)).counts).toEqual({ create: 0, update: 0, unchanged: 2 });
  for (const format of exportFormats) {
    const report = await run(await writeRows(productRows(before), format));
    expect(report).toMatchObject({
      counts: { create: 0, update: 0, unchanged: 2 },
      problems: [],
      warnings: [],
    });
  }
  expect(await catalogue()).toEqual(before);
});

test('changes only what the sheet says, and publishes no editor’s draft', async () => {
  const fields = { productType: 'Product', productName: 'Old', slogan: 'Kept', origin: 'Cane' };
  await quimora.editor.publish('product', { ...fields, sku: 'B1' });
  await quimora.editor.draft('product', { ...fields, sku: 'B2' });
  const { changes } = await run('sku,productName,slogan,origin\nb1,New,,[clear]\nB2,New,,');
  expect(changes.map(({ publishes }) => publishes)).toEqual([true, false]);
  expect(changes[0]!.fields).toEqual([
    { column: 'productName', before: 'Old', after: 'New' },
    { column: 'origin', before: 'Cane', after: '' },
  ]);

  const [live, draft] = [await stored('B1'), await stored('B2')];
  expect([isLive(live), live.fields.slogan, live.fields.origin?.['pt-BR']]).toEqual([
    true,
    { 'pt-BR': 'Kept' },
    undefined,
  ]);
  expect([draft.sys.publishedVersion, draft.fields.productName]).toEqual([
    undefined,
    { 'pt-BR': 'New' },
  ]);
});

test('finds every problem that a publish would, and then writes nothing', async () => {
  const before = await catalogue();
  const { problems } = await run(
    [
      'sku,productName,slug,inciName (es),benefit',
      'C1,Fine,fine,,Brand new',
      'C2,Same slug,fine,,',
      'C3,Bad slug,a b,,',
      `C4,${'x'.repeat(257)},,,`,
      'C5,Translated,,Aqua,',
      'c1,Again,,,',
    ].join('\n'),
  );
  expect(problems.map(({ row, column, cause }) => `${row} ${column}: ${cause}`)).toEqual([
    '3 slug: Another product already uses "fine".',
    expect.stringMatching(/^4 slug: .*Use no spaces/),
    '5 productName: The text is over 256 characters.',
    expect.stringMatching(/^6 inciName \(es\): This field is the same/),
    '7 sku: Row 2 has the same sku.',
  ]);
  expect(await catalogue()).toEqual(before);
});

test('a run that the CMS cut short is finished by the same file', async () => {
  const { management } = quimora.backend;
  const failing = {
    ...management,
    entry: { ...management.entry, publish: () => Promise.reject(new Error('Gone')) },
  };
  const file = 'sku,productName\nD1,One\nD2,Two';
  await expect(run(file, failing)).rejects.toThrow(/D\d was not imported: Gone\n0 of 2/);
  expect((await run(file)).counts.create).toBe(2);
  expect([await stored('D1'), await stored('D2')].map(isLive)).toEqual([true, true]);
});

test('English headers write nothing until their language is said, and then only that language', async () => {
  await run('sku,productName\nE1,Óleo');
  const file = 'SKU,Product name,CAS\nE1,Oil,56-81-5';
  expect(await run(file)).toMatchObject({
    needsLanguage: true,
    problems: [{ column: 'Product name' }],
  });
  expect((await run(`${file}\nE2,New,`, undefined, 'en')).problems).toEqual([
    { row: 3, cause: expect.stringContaining('productName (pt)') },
  ]);
  await run(file, undefined, 'en');
  expect((await stored('E1')).fields).toMatchObject({
    productName: { 'pt-BR': 'Óleo', en: 'Oil' },
    casNumber: { 'pt-BR': '56-81-5' },
  });
});

test('the command takes that language from --language', async () => {
  await run('sku,productName\nG1,Óleo');
  const { dataDir, origin, tokens } = quimora.backend;
  const file = `${dataDir}/products.csv`;
  await writeFile(file, 'SKU,Product name\nG1,Aceite');
  const outcome = await monomer(['import-products', file, '--language', 'es'], {
    DATA_DIR: dataDir,
    BACKEND_PORT: new URL(origin).port,
    CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
  });
  expect(outcome).toEqual({ status: 0, output: '0 new, 1 changed, 0 the same.' });
  expect((await stored('G1')).fields.productName).toEqual({ 'pt-BR': 'Óleo', es: 'Aceite' });
});

test('an export names each product that it leaves out', async () => {
  const fields = { productType: 'Product', productName: 'Cera' };
  const loose = await quimora.editor.draft('product', fields);
  const old = await quimora.editor.draft('product', { ...fields, sku: 'F1' });
  await quimora.backend.management.entry.archive({ entryId: old.sys.id });
  const all = await catalogue();
  expect(omittedProducts(all).sort((one, other) => one.name.localeCompare(other.name))).toEqual([
    { id: loose.sys.id, name: 'Cera', why: 'noSku' },
    { id: old.sys.id, name: 'F1 Cera', why: 'archived' },
  ]);
  expect(productRows(all).slice(1)).toHaveLength(all.products.length - 2);
});

test('a change that was saved but never published is named by the next run', async () => {
  await run('sku,productName\nG1,Old');
  const { management } = quimora.backend;
  const entry = { ...management.entry, publish: () => Promise.reject(new Error('Gone')) };
  await expect(run('sku,productName\nG1,New', { ...management, entry })).rejects.toThrow('Gone');
  expect((await run('sku,productName\nG1,New')).warnings).toMatchObject([{ row: 2, column: 'G1' }]);
});

test('terms that differ only by a sign stay apart', async () => {
  const names = ['FPS 50', 'FPS 50+', 'Estável em pH < 5', 'Estável em pH > 5'];
  const { newTerms } = await run(`sku,productName,benefit\nH1,Filtro,${names.join('; ')}`);
  expect(newTerms.map(({ name }) => name)).toEqual(names);
});

test('a placeholder or an empty cell keeps a name, and a range becomes two numbers', async () => {
  await run('sku,productName,pHRange,useLevel\nR1,Ureia,"4,0 a 8,0",até 5%');
  for (const name of ['N/A', '-', '', '?']) {
    const report = await run(`sku,productName,useLevel\nR1,${name},3-9%`);
    expect(report.problems).toEqual([]);
  }
  const { fields } = await stored('R1');
  expect(
    Object.fromEntries(Object.entries(fields).map(([id, value]) => [id, value?.['pt-BR']])),
  ).toMatchObject({
    productName: 'Ureia',
    pHMin: 4,
    pHMax: 8,
    useLevelMin: 3,
    useLevelMax: 9,
  });
  const again = await run(await writeRows(productRows(await catalogue()), 'csv'));
  expect(again.changes.map(({ sku }) => sku)).not.toContain('R1');
  await run('sku,productName,pHRange\nR1,,[clear]');
  expect((await stored('R1')).fields.pHMin?.['pt-BR']).toBeUndefined();
  expect((await run('sku,productName\nR2,N/A')).problems).toMatchObject([
    { row: 2, cause: expect.stringContaining('needs its Portuguese name') },
  ]);
});

test('no row may take the address that another product has without a slug, or with one', async () => {
  await run('sku,productName,slug\nS1,Cera,\nS2,Goma,mel-s3');
  expect((await run('sku,productName,slug\nS2,,cera-s1\nS3,Mel,')).problems).toEqual([
    { row: 2, column: 'slug', cause: '/produtos/cera-s1 is already the address of S1.' },
    { row: 3, column: 'sku', cause: '/produtos/mel-s3 is already the address of S2.' },
  ]);
});

test('a slash divides terms, unless it is part of one', async () => {
  const file = 'sku,productName,certifications\nT1,Um,Vegan / Halal\nT2,Dois,Halal/Vegan; USP/NF';
  expect((await run(file)).newTerms.map(({ name }) => name)).toEqual(['Vegan', 'Halal', 'USP/NF']);
});

test('a row of units or of totals is skipped and named, and a draft is said to stay one', async () => {
  await quimora.editor.draft('product', {
    productType: 'Product',
    sku: 'U1',
    productName: 'Antes',
  });
  expect(await run('sku,productName,useLevel\n,,(%)\nU1,Depois,2%\nTotal,1,')).toMatchObject({
    counts: { create: 0, update: 1 },
    drafts: 1,
    warnings: [
      { row: 2, cause: expect.stringContaining('units') },
      { row: 4, cause: expect.stringContaining('totals') },
    ],
  });
});

test('an import into a release publishes nothing, and keeps what the release has changed', async () => {
  const { management } = quimora.backend;
  await run('sku;productName;shelfLifeMonths\nR1;Antes;12');
  const entryId = (await stored('R1')).sys.id;
  const empty = { sys: { schemaVersion: 'Release.v2' }, title: 'Sheet', entities: { items: [] } };
  const releaseId = (await management.release.create({}, empty as never)).sys.id;
  const copy = await management.entry.get({ releaseId, entryId });
  copy.fields.productName = { 'pt-BR': 'Depois' };
  await management.entry.update({ releaseId, entryId }, copy);

  const file = 'sku;productName;shelfLifeMonths;productClass\nR1;Antes;36;\nR2;Novo;6;Inédita';
  const plan = planImport(parseProducts(Buffer.from(file)), await catalogue());
  await applyPlan(management, plan, () => {}, releaseId);
  expect([(await stored('R1')).fields.shelfLifeMonths, await stored('R2')]).toEqual([
    { 'pt-BR': 12 },
    undefined,
  ]);
  const { version } = (await management.release.get({ releaseId })).sys;
  await management.release.publish({ releaseId, version });
  expect((await stored('R1')).fields).toMatchObject({
    productName: { 'pt-BR': 'Depois' },
    shelfLifeMonths: { 'pt-BR': 36 },
  });
  expect(isLive(await stored('R2'))).toBe(true);
});

test('inside a release, an import plans against that release and leaves every draft alone', async () => {
  const { management } = quimora.backend;
  await run('sku;productName;shelfLifeMonths\nS1;Editado;12\nS2;Retirado;12');
  const [edited, retired] = [await stored('S1'), await stored('S2')];
  edited.fields.productName = { 'pt-BR': 'Rascunho' };
  await management.entry.update({ entryId: edited.sys.id }, edited);
  await management.entry.unpublish({ entryId: retired.sys.id });
  const empty = { sys: { schemaVersion: 'Release.v2' }, title: 'Sheet', entities: { items: [] } };
  const releaseId = (await management.release.create({}, empty as never)).sys.id;
  const file = Buffer.from('sku;productName;shelfLifeMonths\nS1;;36\nS2;;36\nS3;Novo;6');
  const planned = async () =>
    planImport(parseProducts(file), (await readCatalogue(management, releaseId))!);
  const before = await catalogue();
  await applyPlan(management, await planned(), () => {}, releaseId);
  expect(await catalogue()).toEqual(before);
  expect((await planned()).products.map(({ action }) => action)).toEqual(
    Array(3).fill('unchanged'),
  );

  const { version } = (await management.release.get({ releaseId })).sys;
  await management.release.publish({ releaseId, version });
  const after = await Promise.all(['S1', 'S2', 'S3'].map(stored));
  expect(after.map(stateOf)).toEqual(['changed', 'draft', 'published']);
  expect(after.map(({ fields }) => fields.shelfLifeMonths?.['pt-BR'])).toEqual([36, 36, 6]);
});
