import { expect, test } from 'vitest';
import { readPages, type Paging } from './paging';

const numbers = () => Array.from({ length: 10 }, (_, at) => at);
const pageOf = (list: number[], { skip, limit }: Paging) => list.slice(skip, skip + limit);

test.each([3, 5, 20])('a list with no total is read in pages of %i', async (limit) => {
  const read = async (paging: Paging) => ({ items: pageOf(numbers(), paging) });
  expect(await readPages(read, { limit })).toEqual(numbers());
});

test('a page that is too large is halved, down to one item', async () => {
  const upTo = (most: number) => async (paging: Paging) => {
    if (paging.limit > most) throw new Error('Too big');
    return { items: pageOf(numbers(), paging), total: 10 };
  };
  const options = { limit: 8, isTooBig: () => true };
  expect(await readPages(upTo(3), options)).toEqual(numbers());
  await expect(readPages(upTo(0), options)).rejects.toThrow('Too big');
});

test('no item is lost when others are deleted meanwhile', async () => {
  const list = numbers();
  const read = async (paging: Paging) => {
    if (paging.skip === 4 && list.length === 10) list.splice(0, 2);
    return { items: pageOf(list, paging), total: list.length };
  };
  expect((await readPages(read, { limit: 4, keyOf: (item) => item })).sort()).toEqual(numbers());
});
