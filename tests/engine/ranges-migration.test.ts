import { expect, onTestFinished, test } from 'vitest';
import { loadProjectModel } from '../../scripts/lib/project';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { startTestBackend } from '../support/backend';
import { Editor } from '../support/editor';

test('a start turns stored ranges into numbers with no flag, and keeps any other text', async () => {
  const backend = await startTestBackend();
  onTestFinished(() => backend.close());
  const { locales, migrations } = await loadProjectModel();
  const before = migrations.filter(({ name }) => name < '0013');
  await applyMigrations({ ...backend, locales, migrations: before });
  const product = { productType: 'Product', productName: 'Oil' };
  const editor = new Editor(backend.management);
  await editor.publish('product', { ...product, sku: 'A', pHRange: '4,0 – 8,5', useLevel: 'q.s.' });
  await editor.publish('product', { ...product, sku: 'B', pHRange: '9-4', useLevel: '0.5%-2%' });

  await applyMigrations({ ...backend, locales, migrations });
  const { data } = await backend.graphql(`{ productCollection(order: sku_ASC) {
    items { pHRange pHMin pHMax useLevel useLevelMin useLevelMax } } }`);
  expect(data.productCollection.items.map(Object.values)).toEqual([
    [null, 4, 8.5, 'q.s.', null, null],
    ['9-4', null, null, null, 0.5, 2],
  ]);
});
