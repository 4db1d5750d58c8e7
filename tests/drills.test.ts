import { expect, test } from 'vitest';
import { launch } from './support/programs';

const others = process.env.FULL_TESTS
  ? ['smtp-down', 'full-disk', 'stop-backend', 'image-sizes']
  : [];
const drills = ['kill-backend', 'kill-publishes', ...others];

test("the backend's drills pass in their short form", { timeout: 300_000 }, async () => {
  const program = launch(['scripts/drill/index.mjs', ...drills, '--short']);
  expect(await program.ended, program.output).toBe(0);
  expect(program.output.match(/^\S+(?=: passed)/gm)).toEqual(drills);
});
