import { format } from 'node:util';
import { expect, test } from 'vitest';
import { createLog } from './logging';

function logged(error: unknown): string {
  let text = '';
  const log = createLog('test', { API_KEY: 'a-long-key' }, { write: (line) => (text += line) });
  log.error({ err: error }, format(error));
  return text;
}

test.each([
  ['a-long-key was refused', 'a-long-key'],
  ['No reply from postgres://monomer:hunter2@db/site', 'hunter2'],
  ['Sent "Bearer abc.def"', 'abc.def'],
  ['GET /confirm?code=998877 failed', '998877'],
  ['550 <ana@flora.example> is unknown', 'ana@'],
])('an error is logged without what is private in: %s', (message, secret) => {
  const text = logged(new Error('It failed', { cause: new Error(message) }));
  expect(text).toContain('[hidden]');
  expect(text).not.toContain(secret);
});

test('an error of JSON.parse is logged without the text that it quotes', async () => {
  const error = await new Response('{"password":\nhunter2}').json().catch((thrown) => thrown);
  expect(error.message).toContain('hunter2');
  expect(logged(error)).toContain('is not valid JSON');
  expect(logged(error)).not.toContain('hunter2');
});
