import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Registry } from '../../src/monomer/engine/blocks/registry';
import { deployModel, rollBack, type DeployOptions } from '../../src/monomer/model/deploy/deploy';
import { history, locales, startMigrated, type Migrated } from '../support/migrated';
import { startRelay } from '../support/relay';

let space: Migrated;
beforeEach(async () => {
  space = await startMigrated();
  await space.add('a', 'published');
});
afterEach(() => space.close());

const config = { name: 'Test', locales, routes: {} };
const target = () => ({ connection: space.connection, token: space.tokens.management, config });
const deploy = (later: MigrationFunction[], options: Partial<DeployOptions> = {}) =>
  deployModel({
    ...target(),
    registry: new Registry({ blocks: [] }),
    migrations: history(later),
    ...options,
  });
const adds =
  (id: string, required = false): MigrationFunction =>
  (migration) =>
    void migration
      .editContentType('product')
      .createField(id, { name: id, type: 'Symbol', required });
const isServed = async (field: string) =>
  (await space.graphql(`{ product(id: "a") { ${field} } }`)).status === 200;
const environments = async () =>
  (await space.management.environment.getMany({})).items.map(({ sys }) => sys.id);

test('each deployment switches the alias, and each rollback switches it back', async () => {
  const first = await deploy([adds('size')]);
  expect(await deploy([adds('size')])).toBeUndefined();
  await deploy([adds('size'), adds('colour')]);
  expect(await isServed('size colour')).toBe(true);

  expect(await rollBack(target())).toBe(first);
  expect([await isServed('size'), await isServed('colour')]).toEqual([true, false]);
  expect(await rollBack(target())).toBe('master');
  expect(await isServed('size')).toBe(false);
  await expect(rollBack(target())).rejects.toThrow('nothing to go back to');
});

test('a migration that would break published content leaves live untouched, and no copy', async () => {
  await expect(deploy([adds('size', true)])).rejects.toThrow(
    /a: product.size is required, and empty.\nmaster is untouched/,
  );
  expect([await isServed('size'), await environments()]).toEqual([false, ['master']]);
});

test('an edit made during a deployment stops it, and one made after it stops a rollback', async () => {
  const editing: MigrationFunction = async (migration, context) => {
    adds('size')(migration, context);
    await space.edit('a', { slogan: 'Meanwhile' });
  };
  await expect(deploy([editing])).rejects.toThrow(/edited meanwhile.*\n {2}Entry a/);
  expect((await space.read('slogan')).a).toEqual(['changed', 'Meanwhile']);

  await deploy([adds('size')]);
  await space.edit('a', { size: 'Large' });
  await expect(rollBack(target())).rejects.toThrow(/Entry a\nAdd --force/);
  expect(await rollBack({ ...target(), force: true })).toBe('master');
});

test('two deployments at once make one release', async () => {
  await deploy([adds('size')]);
  const migrations = [adds('size'), adds('colour')];
  const results = await Promise.all([deploy(migrations), deploy(migrations)]);
  expect(results.filter(Boolean)).toHaveLength(1);
  expect(await environments()).toHaveLength(3);
});

async function relayed() {
  const relay = await startRelay(space.origin);
  onTestFinished(() => relay.close());
  return {
    relay,
    connection: { ...space.connection, managementOrigin: `http://127.0.0.1:${relay.port}` },
  };
}

test.each([
  ['the first', []],
  ['a later', [adds('colour')]],
])('an edit made as %s deployment switches is kept live', async (_, earlier) => {
  await deploy(earlier);
  const before = await environments();
  const { relay, connection } = await relayed();
  relay.answers = async ({ method, url }) => {
    if (method !== 'PUT' || !/environment_aliases\/master\??$/.test(url)) return undefined;
    relay.reset();
    await space.edit('a', { slogan: 'Late' }, true);
    return undefined;
  };
  const migrations = [...earlier, adds('size')];
  await expect(deploy(migrations, { connection })).rejects.toThrow(/switched back.*\n {2}Entry a/);
  expect([(await space.read('slogan')).a, await environments()]).toEqual([
    ['published', 'Late'],
    before,
  ]);

  await deploy(migrations, { lockTimes: { expiryMilliseconds: 20_000, patienceMilliseconds: 0 } });
  expect([(await space.read('slogan')).a, await isServed('size')]).toEqual([
    ['published', 'Late'],
    true,
  ]);
});

test.runIf(process.env.FULL_TESTS)(
  'old releases go, apart from the one to roll back to and one with edits of its own',
  async () => {
    const fields = ['one', 'two', 'three'].map((id) => adds(id));
    const abandoned = await deploy(fields.slice(0, 1));
    await space.edit('a', { one: 'Only here' });
    await rollBack({ ...target(), force: true });
    const releases = [];
    for (const count of [1, 2, 3]) {
      releases.push(await deploy(fields.slice(0, count)));
      await space.edit('a', { slogan: `Edit ${count}` });
    }
    expect((await environments()).sort()).toEqual(['master', abandoned, ...releases.slice(1)]);
    await rollBack({ ...target(), force: true });
    await expect(rollBack({ ...target(), force: true })).rejects.toThrow('has been deleted');
  },
);

test('a space with no room says so before anything is migrated', async () => {
  await space.management.environment.createWithId({ environmentId: 'trial' }, { name: 'trial' });
  const { relay, connection } = await relayed();
  const refusal = {
    sys: { type: 'Error', id: 'AccessDenied' },
    message: 'Forbidden',
    details: { reasons: 'Quota reached for resource type environment' },
  };
  relay.answers = ({ method, url }) =>
    method === 'PUT' && /environments\/release-\d+\??$/.test(url)
      ? Response.json(refusal, { status: 403 })
      : undefined;
  await expect(deploy([adds('size')], { connection })).rejects.toThrow(
    /no room.*\n {2}trial\nmaster is untouched\.$/,
  );
});

test('a migration that would leave a link with no page is not deployed', async () => {
  const site = { ...config, urlFields: ['product.name'] };
  const fills: MigrationFunction = (migration) =>
    migration.transformEntries({
      contentType: 'product',
      from: [],
      to: ['name'],
      transformEntryForLocale: () => ({ name: '/nowhere' }),
    });
  await expect(deploy([fills], { config: site })).rejects.toThrow(/a: .*\/nowhere/);
});
