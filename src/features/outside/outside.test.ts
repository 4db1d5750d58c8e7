import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fetchJobs } from './jobs';
import { fetchForest } from './trees';

let answer: (response: ServerResponse) => void;
let asked: string | undefined;
let origin: string;

const mock = createServer((request, response) => {
  asked = request.url;
  answer(response);
});

beforeAll(async () => {
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`;
});

afterAll(() => {
  mock.closeAllConnections();
  mock.close();
});

test('with no variable, nothing is asked', async () => {
  expect(await fetchJobs({ variables: {} })).toBeUndefined();
  expect(await fetchForest({ variables: {} })).toBeUndefined();
});

test('jobs come from the company’s list', async () => {
  const data = [
    { id: 7, title: 'Chemist', city_name: 'Campinas' },
    { id: 'a8', title: 'Buyer', city_name: null },
  ];
  answer = (response) => response.end(JSON.stringify({ data }));
  const variables = { JOBS_API_URL: `${origin}/`, JOBS_COMPANY_ID: 'quimora sa' };
  expect(await fetchJobs({ variables })).toEqual([
    { id: '7', title: 'Chemist', city: 'Campinas' },
    { id: 'a8', title: 'Buyer' },
  ]);
  expect(asked).toBe('/api/job/list/quimora%20sa?active=true');
});

test('tree figures may be numbers or numerals', async () => {
  answer = (response) => response.end('{"tree_count":120,"co2_compensated_tons":"19.5"}');
  const variables = { TREES_API_URL: `${origin}/forest` };
  expect(await fetchForest({ variables })).toEqual({ trees: 120, carbonTons: 19.5 });
});

test.each<[string, typeof answer, number?]>([
  ['answered 503', (response) => response.writeHead(503).end()],
  ['unexpected shape', (response) => response.end('{"tree_count":null}')],
  ['JSON', (response) => response.end('<html>')],
  ['is over', (response) => response.end(' '.repeat(2 ** 20 + 1))],
  ['timeout', (response) => response.write('{'), 100],
])('a failure names its cause: %s', async (cause, respond, timeoutMilliseconds) => {
  answer = respond;
  const read = fetchForest({ variables: { TREES_API_URL: origin }, timeoutMilliseconds });
  await expect(read).rejects.toThrow(new RegExp(`TREES_API_URL failed.*${cause}`));
});

test('a setting that is wrong or half made is named', async () => {
  await expect(fetchJobs({ variables: { JOBS_API_URL: origin } })).rejects.toThrow(
    'JOBS_COMPANY_ID',
  );
  await expect(fetchForest({ variables: { TREES_API_URL: 'forest' } })).rejects.toThrow(
    'full address',
  );
});
