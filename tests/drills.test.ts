import { expect, test } from 'vitest';
import { launch } from './support/programs';

const drills = [
  'kill-backend',
  'kill-publishes',
  'smtp-down',
  'full-disk',
  'stop-backend',
  'image-sizes',
];

test("the backend's drills pass in their short form", { timeout: 300_000 }, async () => {
  const program = launch(['scripts/drill/index.mjs', ...drills, '--short']);
  expect(await program.ended, program.output).toBe(0);
  expect(program.output.match(/^\S+(?=: passed)/gm)).toEqual(drills);
});
