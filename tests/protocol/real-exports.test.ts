// Exports of real spaces, which lie outside the project. Without them these tests are skipped.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  buildClientSchema,
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  getIntrospectionQuery,
} from 'graphql';
import { describe, expect, test } from 'vitest';
import { importFrom } from '../../scripts/lib/import-file';
import { schemaFieldName } from '../../src/monomer/backend/content/graphql/filter-fields';
import { collectionName } from '../../src/monomer/shared/graphql-names';
import { exported, freshBackend, portable, settingsOf } from './support';

const folder = path.resolve(import.meta.dirname, '../../../shared/data/contentful');

async function imported(name) {
  const file = path.join(folder, `${name}.export.json`);
  const cms = await freshBackend();
  await importFrom(file, settingsOf(cms), { env: name });
  async function read(query) {
    const { data, errors } = await cms.graphql(query, {}, { environment: name });
    expect(errors).toBeUndefined();
    return data;
  }
  return { cms, file, read, content: JSON.parse(readFileSync(file, 'utf8')) };
}

/** What to select of a field, and what a value in the file should come back as. */
function reading(field) {
  const target =
    (field.items ?? field).linkType === 'Asset' ? 'sys { id }' : '... on Entry { sys { id } }';
  const idOf = (link) => ({ sys: { id: link.sys.id } });
  if (field.type === 'Link')
    return { select: `{ ${target} }`, expected: (link) => link && idOf(link) };
  if (field.items?.type === 'Link') {
    return {
      select: `{ items { ${target} } }`,
      expected: (links) => ({ items: (links ?? []).map(idOf) }),
    };
  }
  if (field.type === 'RichText')
    return { select: '{ json }', expected: (json) => json && { json } };
  const isDate = field.type === 'Date';
  return {
    select: '',
    expected: (value) => (isDate && value ? new Date(value).toISOString() : value),
  };
}

function valueIn(values, locales, code) {
  if (!code) return null;
  const { fallbackCode } = locales.find((each) => each.code === code);
  return values?.[code] ?? valueIn(values, locales, fallbackCode);
}

describe.skipIf(!existsSync(folder))('real exports', () => {
  describe.each(['marketing', 'multi-brand', 'blog'])('%s', (name) => {
    test('comes back whole, also after a second import', async () => {
      const { cms, file, content } = await imported(name);
      const expected = portable({ tags: [], webhooks: [], ...content });
      expect(portable((await exported(cms, name)).content)).toEqual(expected);
      await importFrom(file, settingsOf(cms), { env: name });
      expect(portable((await exported(cms, name)).content)).toEqual(expected);
    });

    test("answers with the file's value for every field of every entry in every locale", async () => {
      const { content, read } = await imported(name);
      const { locales, contentTypes, entries } = content;
      const standard = locales.find((locale) => locale.default).code;
      let compared = 0;
      for (const { code } of locales) {
        for (const { sys, fields: all } of contentTypes) {
          const fields = all.filter((field) => !field.omitted);
          const selection = fields.map(
            (field) => `${field.id}: ${schemaFieldName(field)} ${reading(field).select}`,
          );
          const { list } =
            await read(`{ list: ${collectionName(sys.id)}(locale: "${code}", limit: 30) {
            items { sys { id } ${selection.join(' ')} } } }`);
          for (const answer of list.items) {
            const entry = entries.find((each) => each.sys.id === answer.sys.id);
            for (const field of fields) {
              const value = valueIn(
                entry.fields[field.id],
                locales,
                field.localized ? code : standard,
              );
              expect(answer[field.id]).toEqual(reading(field).expected(value));
            }
            compared++;
          }
        }
      }
      expect(compared).toBe(entries.length * locales.length);
    });

    test('keeps the hosted address of each asset, whose file is not at hand', async () => {
      const { content, read } = await imported(name);
      const { assetCollection } = await read('{ assetCollection { items { url size } } }');
      const expected = content.assets
        .map(({ fields }) => fields.file['en-US'])
        .map(({ url, details }) => ({ url: `https:${url}`, size: details.size }));
      expect(new Set(assetCollection.items)).toEqual(new Set(expected));
    });
  });

  test('the schema for marketing contains all of the hosted one', async () => {
    const { read } = await imported('marketing');
    const ours = buildClientSchema(await read(getIntrospectionQuery()));
    const hosted = buildSchema(readFileSync(path.join(folder, 'marketing.schema.graphql'), 'utf8'));
    expect(findBreakingChanges(hosted, ours)).toEqual([]);
    const changes = findDangerousChanges(hosted, ours);
    expect(changes.filter(({ type }) => !/ADDED/.test(type))).toEqual([]);
    // What is breaking one way only, such as a type that became stricter, is breaking the other.
    expect(findBreakingChanges(ours, hosted).filter(({ type }) => !/REMOVED/.test(type))).toEqual(
      [],
    );
  });
});
