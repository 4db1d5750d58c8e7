import { expect, test } from 'vitest';
import { pending } from './pending';

test('the list of pending variants only shrinks', () => {
  expect(Object.values(pending).flat().length).toBeLessThanOrEqual(89);
});
