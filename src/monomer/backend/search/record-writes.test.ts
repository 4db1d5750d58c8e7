import { expect, test } from 'vitest';
import { refuseOperations } from './record-writes';

test('a partial update refuses a built-in operation, and takes any other object', () => {
  const update = (stock: object) => () =>
    refuseOperations({ action: 'partialUpdateObject', body: { objectID: 'a', stock } });
  expect(update({ _operation: 'Increment', value: 1 })).toThrow('Send the value of stock');
  expect(update({ value: 1 })).not.toThrow();
});
