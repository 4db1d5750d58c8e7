// A build that was made for one model reads a space that has moved to another.
import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { Registry } from '../../src/monomer/engine/blocks/registry';
import { BuildClient } from '../../src/monomer/engine/content/build-client';
import { deployModel, rollBack } from '../../src/monomer/model/deploy/deploy';
import { link, projectOf, renamesTitle, startCheckout } from '../support/checkout';

async function setUp() {
  const space = await startCheckout();
  for (const id of ['a', 'b']) await space.write(id, { title: `Title ${id}` });
  const { connection, tokens } = space;
  const target = {
    connection,
    token: tokens.management,
    config: { name: 'Test', locales: projectOf().locales, routes: {} },
  };
  /** As a build whose fragment has this field. */
  async function texts(field: string, where = '{}') {
    const client = new BuildClient(connection, tokens.delivery, false, tokens.management);
    const query = parse(`
      query Texts($code: String, $preview: Boolean) {
        list: textCollection(order: sys_id_ASC, where: ${where}, preview: $preview) { items { ...Text } }
      }
      fragment Text on Text { sys { id } words: ${field}(locale: $code) link { sys { id } } }`);
    const { data } = await client.query(query, { code: 'en' });
    return Object(data).list.items.map(({ sys, words, link }) => [sys.id, words, link?.sys.id]);
  }
  const deploy = (...later: Parameters<typeof projectOf>[0] & {}) =>
    deployModel({ ...target, ...projectOf(later), registry: new Registry({ blocks: [] }) });
  return { space, target, texts, deploy };
}

test('a renamed field keeps its values, while all else follows what is published', async () => {
  const { space, texts, deploy } = await setUp();
  const before = await texts('title');
  await deploy(renamesTitle);
  expect(await texts('title')).toEqual(before);
  expect(await texts('title', '{ title_contains: "le b" }')).toEqual([before[1]]);

  await space.write('a', { link: link('a') });
  await space.management.entry.unpublish({ entryId: 'b' });
  expect(await texts('title')).toEqual([['a', 'Title a', 'a']]);
  await deploy(renamesTitle, () => undefined);
  expect(await texts('title')).toEqual([['a', 'Title a', 'a']]);
});

test('the new build has an empty field before its model comes, and a whole one after a rollback', async () => {
  const { target, texts, deploy } = await setUp();
  expect((await texts('heading'))[0]).toEqual(['a', undefined, undefined]);
  await deploy(renamesTitle);
  await rollBack(target);
  expect((await texts('heading'))[0]).toEqual(['a', 'Title a', undefined]);
});

test('a migration in place brings back no text from a release of long ago', async () => {
  const { space, texts, deploy } = await setUp();
  const nothing = () => undefined;
  await deploy(nothing);
  await space.write('a', { title: 'Corrected' });
  await space.migrate(projectOf([nothing, renamesTitle]));
  expect((await texts('title'))[0]).toEqual(['a', undefined, undefined]);
});
