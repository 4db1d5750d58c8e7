import { describe, expect, test } from 'vitest';
import {
  en,
  field,
  link,
  linkTo,
  node,
  paragraph,
  picture,
  refusal,
  richText,
  sharedBackend,
  words,
} from './support';

const ruled = (id, type, rule, more = {}) => field(id, type, { validations: [rule], ...more });
const toAsset = { linkType: 'Asset' };
const embed = (id) => node('embedded-entry-block', [], { target: link(id) });

const cms = sharedBackend(async ({ management, addType, add, addAsset }) => {
  await management.locale.create({}, { name: 'Deutsch', code: 'de', fallbackCode: 'en-US' });
  await management.locale.create({}, { name: 'Français', code: 'fr', optional: true });
  await addType('other', [field('name', 'Symbol', { required: true, localized: true })]);
  await addType('thing', [
    ruled('slug', 'Symbol', { unique: true }, { localized: true }),
    ruled('colour', 'Symbol', { in: ['red'], message: 'Only red.' }),
    ruled('short', 'Text', { size: { min: 2, max: 3 } }),
    ruled('count', 'Integer', { range: { min: 0, max: 5 } }),
    ruled('day', 'Date', { dateRange: { max: '2020-01-01' } }),
    ruled('code', 'Symbol', { regexp: { pattern: '^(a+)+$', flags: 'i' } }),
    ruled('polite', 'Symbol', { prohibitRegexp: { pattern: 'darn' } }),
    field('labels', 'Array', { items: { type: 'Symbol', validations: [{ in: ['a'] }] } }),
    field('peer', 'Link', linkTo('thing')),
    field('many', 'Array', { items: linkTo() }),
    ruled('sheet', 'Link', { linkMimetypeGroup: ['pdfdocument'] }, toAsset),
    ruled('light', 'Link', { assetFileSize: { max: 10 } }, toAsset),
    ruled('wide', 'Link', { assetImageDimensions: { width: { min: 100 } } }, toAsset),
    ruled('plain', 'RichText', { enabledNodeTypes: ['heading-2'], enabledMarks: ['bold'] }),
    ruled('embeds', 'RichText', {
      nodes: { 'embedded-entry-block': [{ size: { max: 1 } }, { linkContentType: ['thing'] }] },
    }),
    field('place', 'Location'),
  ]);
  await add('thing', 'first', { slug: en('taken') });
  await add('other', 'stranger', { name: { 'en-US': 'A', de: 'B' } });
  await addAsset('picture', await picture(4, 4));
  await addAsset('pdf', Buffer.from('%PDF'), 'application/pdf', 'a.pdf');
  await addAsset('banner', await picture(100, 1));
});

const create = (fields, contentTypeId = 'thing') =>
  cms.management.entry.create({ contentTypeId }, { fields });

describe('publishing', () => {
  test.each([
    ['unique', 'slug', 'taken', 'free'],
    ['in', 'colour', 'blue', 'red'],
    ['size', 'short', 'four', '😀😀😀'],
    ['range', 'count', -1, 0],
    ['dateRange', 'day', '2020-01-01T00:01Z', '2020-01-01T00:01+01:00'],
    ['regexp', 'code', 'ab', 'AA'],
    ['regexp', 'code', `${'a'.repeat(60)}!`, 'a'],
    ['prohibitRegexp', 'polite', 'oh darn', 'oh dear'],
    ['in', 'labels', ['a', 'b'], ['a']],
    ['linkContentType', 'peer', link('stranger'), link('first')],
    ['linkMimetypeGroup', 'sheet', link('picture', 'Asset'), link('pdf', 'Asset')],
    ['assetFileSize', 'light', link('picture', 'Asset'), link('pdf', 'Asset')],
    ['assetImageDimensions', 'wide', link('picture', 'Asset'), link('banner', 'Asset')],
    [
      'enabledNodeTypes',
      'plain',
      richText(node('hr')),
      richText(node('heading-2'), paragraph('a')),
    ],
    [
      'enabledMarks',
      'plain',
      richText(node('paragraph', [words('a', [{ type: 'code' }])])),
      richText(node('paragraph', [words('a', [{ type: 'bold' }])])),
    ],
    ['size', 'embeds', richText(embed('first'), embed('first')), richText(embed('first'))],
    ['linkContentType', 'embeds', richText(embed('stranger')), richText()],
  ])('checks %s of %s, which a save does not', async (name, id, bad, good) => {
    const entry = await create({ [id]: en(bad) });
    const refused = await refusal(cms.publish(entry));
    expect(refused).toMatchObject({
      name: 'InvalidEntry',
      status: 422,
      errors: [{ name, details: expect.any(String) }],
    });
    expect(refused.errors[0].path.slice(0, 3)).toEqual(['fields', id, 'en-US']);
    const published = await cms.publish(await cms.edit(entry.sys.id, { [id]: en(good) }));
    expect(published.sys.publishedVersion).toBe(2);
  });

  test('requires a value in each locale that is not optional', async () => {
    const { errors } = await refusal(cms.publish(await create({ name: en('') }, 'other')));
    expect(errors.map(({ name, path }) => [name, path[2]]).sort()).toEqual([
      ['required', 'de'],
      ['required', 'en-US'],
    ]);
  });

  test('holds a value unique within one locale, and not against the entry itself', async () => {
    await cms.publish(await create({ slug: { de: 'taken' } }));
    expect((await cms.publish(await cms.edit('first', {}))).sys.publishedCounter).toBe(2);
  });

  test("reports every fault, with the model's own message", async () => {
    const { errors } = await refusal(cms.publish(await create({ colour: en('x'), count: en(9) })));
    expect(errors).toMatchObject([{ customMessage: 'Only red.' }, { name: 'range', max: 5 }]);
  });

  test('needs the target of a link only where a validation is about it', async () => {
    const refused = await refusal(cms.publish(await create({ peer: en(link('gone')) })));
    expect(refused).toMatchObject({
      name: 'UnresolvedLinks',
      errors: [{ name: 'notResolvable', link: { id: 'gone' } }],
    });
    expect(
      (await cms.publish(await create({ many: en([link('gone')]) }))).sys.publishedVersion,
    ).toBe(1);
  });
});

test.each([
  ['an unknown field', { size: en(1) }, 'unknown'],
  ['an unknown locale', { slug: { es: 'a' } }, 'unknown'],
  ['a value with no locale', { slug: 'a' }, 'type'],
  ['a fraction as an integer', { count: en(1.5) }, 'type'],
  ['a day that does not exist', { day: en('2021-02-30') }, 'type'],
  ['a place off the globe', { place: en({ lat: 91, lon: 0 }) }, 'type'],
  ['an asset as an entry', { peer: en(link('pdf', 'Asset')) }, 'type'],
  ['a number among symbols', { labels: en([1]) }, 'type'],
  ['a string as rich text', { plain: en('text') }, 'type'],
  ['an embed with no target', { embeds: en(richText(node('embedded-entry-block'))) }, 'type'],
  ['257 characters in a symbol', { slug: en('a'.repeat(257)) }, 'size'],
  ['50,001 in a text', { short: en('a'.repeat(50_001)) }, 'size'],
  ['1001 links', { many: en(Array(1001).fill(link('first'))) }, 'size'],
])('a save refuses %s', async (_case, fields, name) => {
  expect(await refusal(create(fields))).toMatchObject({
    name: 'ValidationFailed',
    status: 422,
    errors: [{ name }],
  });
});
