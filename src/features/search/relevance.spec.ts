// What a formulator types, with what must come first, on each surface that searches the demo.
import type { APIRequestContext } from '@playwright/test';
import { formulations, ingredients } from '../../../content-model/demo/catalogue';
import { expect, open, test } from '../../../tests/support/browser';

type Locale = 'pt-BR' | 'es' | 'en';
type Case = [term: string, name: string, locale: Locale];

const locales = ['pt-BR', 'es', 'en'] as const;
const inTurn = (cases: [string, string][]): Case[] =>
  cases.map(([term, name], index) => [term, name, locales[index % 3]!]);
const inLocale = (locale: Locale, cases: Record<string, string>): Case[] =>
  Object.entries(cases).map(([term, name]) => [term, name, locale]);

const names = inTurn(ingredients.map(({ name }) => [name, name]));
const identifiers = inTurn(
  ingredients.flatMap(({ name, sku, inci, cas }): [string, string][] => [
    [sku, name],
    [inci, name],
    ...(/[;,/]/.test(cas) ? [] : [[cas, name] as [string, string]]),
  ]),
);
const recipes = formulations.flatMap(({ name, code }) =>
  locales.flatMap((locale): Case[] => [
    [name.values[locale], name.values[locale], locale],
    [code, name.values[locale], locale],
  ]),
);

const everyday = [
  ...inLocale('en', {
    'vitamin e': 'Quimativa E',
    'vitamin C': 'Quimativa C',
    'vitamin b3': 'Quimativa B3',
    niacin: 'Quimativa B3',
    niacinamde: 'Quimativa B3',
    glycerine: 'Quimidra G',
    glycerol: 'Quimidra G',
    'xanthan gums': 'Quimogel X',
    xanthan: 'Quimogel X',
    'shea butter': 'Quimflora KT',
    'castor oil': 'Quimflora RC',
    'carnauba waxes': 'Quimflora CW',
    'alpha tocopherol': 'Quimativa E',
    'α-tocopherol': 'Quimativa E',
    avobenzone: 'Quimosol AV',
    povidone: 'Quimofarm K30',
    phenoxyethanol: 'Quimoguard PC',
    'CAS No. 56-81-5': 'Quimidra G',
    SLS: 'Quimosurf SLS',
    CMC: 'Quimogel CMC',
    'acid citric': 'Quimoquel AC',
    hyaluronate: 'Quimidra HA',
  }),
  ...inLocale('pt-BR', {
    niacinamida: 'Quimativa B3',
    cafeína: 'Quimativa CF',
    'vitamina e': 'Quimativa E',
    'vitamina C': 'Quimativa C',
    glicerina: 'Quimidra G',
    'ácido cítrico': 'Quimoquel AC',
    'acido salicilico': 'Quimativa SA',
    'goma xantana': 'Quimogel X',
    'óleo de rícino': 'Quimflora RC',
    'ceras de carnaúba': 'Quimflora CW',
    'óxido de zinco': 'Quimosol ZN',
    pantenol: 'Quimativa B5',
    ureia: 'Quimidra U',
    betaína: 'Quimidra BT',
    fenoxietanol: 'Quimoguard PC',
    'álcool cetílico': 'Quimoleve C16',
    'alfa-tocoferol': 'Quimativa E',
    'benzoato de sódio': 'Quimoguard SB',
    esqualano: 'Quimoleve SQ',
    'manteiga de karité': 'Quimflora KT',
  }),
  ...inLocale('es', {
    niacinamida: 'Quimativa B3',
    cafeina: 'Quimativa CF',
    'vitamina B5': 'Quimativa B5',
    'ácido ascórbico': 'Quimativa C',
    'ácido cítrico': 'Quimoquel AC',
    lecitina: 'Quimulsa LE',
    alantoína: 'Quimativa AL',
    'celulosa microcristalina': 'Quimocel 102',
    'óxido de zinc': 'Quimosol ZN',
    lactosa: 'Quimofarm LA',
    taurina: 'Quimonutri T',
    urea: 'Quimidra U',
    manitol: 'Quimofarm MN',
    'polisorbato 80': 'Quimulsa P80',
    'aceite de ricino': 'Quimflora RC',
    'gomas xantana': 'Quimogel X',
    'benzoato de sodio': 'Quimoguard SB',
    'alcohol cetílico': 'Quimoleve C16',
  }),
];

async function found(request: APIRequestContext, route: string, params: Record<string, string>) {
  const reply = await request.get(`/api/search/${route}`, { params: { length: 50, ...params } });
  expect(reply.status()).toBe(200);
  return (await reply.json()).items as { name: string; productName?: string; kind?: string }[];
}

/** `header` is also the search page's request. */
const surfaces = {
  header: {},
  listing: { type: 'Product', withCounts: 'true' },
  formulations: { type: 'Formulation', withCounts: 'true' },
  'document grid': { byName: 'true' },
};

const suites: [string, keyof typeof surfaces | 'documents', Case[], number][] = [
  ['names and codes', 'header', [...names, ...identifiers, ...recipes], 1],
  ['names and codes', 'listing', [...names, ...identifiers], 1],
  ['names and codes', 'formulations', recipes, 1],
  ['names', 'document grid', names, 1],
  ['names and codes', 'documents', [...names, ...identifiers, ...recipes], 1],
  ['everyday words', 'header', everyday, 0.95],
  ['everyday words', 'listing', everyday, 0.95],
];

for (const [what, surface, all, target] of suites) {
  // Asking for every name is a sweep, so the short tests take every seventh.
  const isWhole = process.env.FULL_TESTS || all === everyday;
  const cases = isWhole ? all : all.filter((_, index) => index % 7 === 0);
  test(`${what} come first in the ${surface}`, async ({ request }) => {
    const misses = [];
    for (const [term, name, locale] of cases) {
      const [first] = await (surface === 'documents'
        ? found(request, 'documents', { term, locale })
        : found(request, 'products', { term, locale, ...surfaces[surface] }));
      const given = first?.productName ?? first?.name;
      if (given !== name) misses.push(`${term} (${locale}): ${given}`);
    }
    const first = cases.length - misses.length;
    console.log(`${what}, ${surface}: ${first} of ${cases.length} first`, misses.join('; '));
    expect(first / cases.length, misses.join('\n')).toBeGreaterThanOrEqual(target);
  });
}

test('a safety sheet is that of the product asked for, or there is none', async ({ request }) => {
  const sheets = async (term: string) =>
    (await found(request, 'documents', { term })).map((it) => `${it.kind} ${it.productName}`);
  const kinds = [
    'SDS',
    'FISPQ',
    'FDS',
    'HDS',
    'MSDS',
    'safety data sheet for',
    'hoja de seguridad',
  ];
  for (const [index, { name, sku, inci }] of ingredients.entries()) {
    const term = `${kinds[index % kinds.length]} ${[name, name, sku, inci][index % 4]}`;
    expect(await sheets(term), term).toEqual([`SDS ${name}`]);
  }
  for (const term of [
    'SDS Quimosurf SL',
    'SDS Quimativa S',
    'Quimosurf L',
    'SDS 56-81-6',
    'SDS ethanol',
    'SDS sodium sulfate',
    'sodium sulfate',
    'FISPQ sulfato de sódio',
    'SDS dimethylamine',
    'SDS glyceryl citrate',
  ])
    expect(await sheets(term), term).toEqual([]);
  expect(await sheets('Quimosurf LS FISPQ')).toEqual(['SDS Quimosurf LS']);
  expect(await sheets('SDS phenoxyethanol'), 'of a blend').toEqual(['SDS Quimoguard PC']);
  expect(await sheets('SDS α-tocopherol')).toEqual(['SDS Quimativa E']);
});

test('a plural finds what its singular finds', async ({ request }) => {
  const pairs = { gums: 'gum', waxes: 'wax', 'seed oils': 'seed oil', loções: 'loção' };
  for (const [plural, term] of Object.entries(pairs)) {
    const expected = await found(request, 'products', { term });
    expect(expected.length).toBeGreaterThan(0);
    expect(await found(request, 'products', { term: plural })).toEqual(expected);
  }
});

test('a CAS number finds the formulations that use it, and a near miss finds no other substance', async ({
  request,
}) => {
  const using = formulations.filter(({ lines }) =>
    lines.some(([, used]) => used.inci === 'Glycerin'),
  );
  const listed = await found(request, 'products', {
    term: '56-81-5',
    type: 'Formulation',
    locale: 'en',
  });
  expect(listed.map(({ name }) => name).sort()).toEqual(
    using.map(({ name }) => name.values.en).sort(),
  );
  expect(await found(request, 'products', { term: '56-81-5' })).toMatchObject([
    { name: 'Quimidra G' },
  ]);
  for (const term of [
    '56-81-6',
    'sodium lauryl sulfite',
    'methylhexylglycerin',
    'vitamin A',
    'vitamina K',
  ])
    expect(await found(request, 'products', { term }), term).toEqual([]);
});

test('a name that is only similar is shown as such', async ({ page }) => {
  const note = page.getByText('These names are similar');
  await open(page, '/en/search?term=nitric+acid');
  await expect(note).toBeVisible();
  await open(page, '/en/search?term=citric+acid');
  await expect(page.locator('main article').first()).toContainText('Quimoquel AC');
  await expect(note).toHaveCount(0);
});

test('the listing puts the exact name first, and answers what works at a pH', async ({ page }) => {
  const cards = page.locator('main article h2');
  await open(page, '/en/products?term=Citric+Acid', 1200);
  await expect(cards.first()).toHaveText('Quimoquel AC');
  await page.getByRole('button', { name: 'Order Best match' }).click();
  await expect(cards.first()).not.toHaveText('Quimoquel AC');

  await open(page, '/produtos', 1200);
  await page.getByLabel('Funciona em pH').pressSequentially('10,5');
  const working = ingredients.filter(({ pH = '' }) => Number(pH.split('-')[1]) >= 10.5);
  await expect(page.locator('main').getByRole('status').first()).toHaveText(
    `${working.length} produtos`,
  );
  await page.reload();
  await expect(page.getByLabel('Funciona em pH')).toHaveValue('10,5');
});

test('a suggestion goes as soon as the typed number is another', async ({ page }) => {
  await open(page, '/en/search', 1440);
  const box = page.locator('main').getByRole('combobox');
  await box.fill('9004-32-4');
  await expect(page.getByRole('option')).toHaveText([/Quimogel CMC/]);
  await page.route('**/api/search/**', () => undefined);
  await box.fill('9004-32-5');
  await expect(page.getByRole('option')).toHaveCount(0);
});

test('only the documents of the last months are marked', async ({ request }) => {
  const all = await found(request, 'documents', { length: '200' });
  const marked = all.filter((each) => 'isRecent' in each && each.isRecent).length;
  expect([marked > 0, marked < all.length / 4]).toEqual([true, true]);
});
