import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Registry } from '../../src/engine/blocks/registry';
import { deployModel, rollBack, type DeployOptions } from '../../src/engine/migrations/deploy';
import { history, locales, startMigrated, type Migrated } from '../support/migrated';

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
