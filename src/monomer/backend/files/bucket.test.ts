import { expect, test } from 'vitest';
import { Bucket } from './bucket';

test.each(['se/cret', 'se%cret', 'se%ffcret'])(
  'the secret %s is refused with its cause',
  (secret) => {
    expect(() => new Bucket(`https://key:${secret}@files.example/bucket/site`, {})).toThrow(
      /%2F and a percent sign as %25/,
    );
  },
);

test('an escaped secret is taken, and is left out of the address', () => {
  const bucket = new Bucket('https://key:se%2Fc%25ret@files.example/bucket/site', {});
  expect(bucket.address).toBe('https://files.example/bucket/site');
});
