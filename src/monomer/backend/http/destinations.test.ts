import { expect, test } from 'vitest';
import { Destinations, isPrivateAddress } from './destinations';

test.each([
  ...['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.9.9.9', '169.254.0.7', '172.31.0.1', '192.168.0.1'],
  ...['198.18.0.1', '224.0.0.1', '::', '::1', 'fd00::1', 'fe80::1', 'fec0::1', '::ffff:10.0.0.1'],
  ...['::7f00:1', '64:ff9b::a00:1', '2002:a00:1::'],
])('%s is private', (address) => expect(isPrivateAddress(address)).toBe(true));

test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
  '%s is public',
  (address) => expect(isPrivateAddress(address)).toBe(false),
);

test.each([
  ['http://127.0.0.1:3000/a', false],
  ['http://127.0.0.1:3001/a', true],
  ['http://2130706433:3001', true],
  ['http://[::1]:3000', true],
  ['http://app.localhost.', true],
  ['https://10.0.0.5:8443', false],
  ['http://10.0.0.6', false],
  ['https://10.0.0.6', true],
  ['https://example.com', false],
])('beside the site and two listed hosts, %s is refused: %s', (url, isRefused) => {
  const destinations = new Destinations(['http://127.0.0.1:3000'], '10.0.0.5, 10.0.0.6:80');
  expect(destinations.isPlainlyRefused(new URL(url))).toBe(isRefused);
});

test('a list that would not do what it says is refused', () => {
  expect(() => new Destinations([], '10.0.0.0/8')).toThrow('PRIVATE_HOSTS has "10.0.0.0/8"');
});
