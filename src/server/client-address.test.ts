import { expect, test } from 'vitest';
import { clientAddress, readTrustedProxies } from './client-address';

test.each([
  ['192.0.2.9', 0, '10.0.0.1'],
  ['192.0.2.9, 198.51.100.7', 1, '198.51.100.7'],
  ['192.0.2.9, 198.51.100.7:4711, 10.0.0.2', 2, '198.51.100.7'],
  ['[2001:db8::1]:443', 1, '2001:db8::1'],
  ['', 1, '10.0.0.1'],
  ['nonsense', 1, '10.0.0.1'],
])('X-Forwarded-For %j behind %i proxies is %s', (header, proxies, address) => {
  expect(clientAddress('10.0.0.1', header, proxies)).toBe(address);
});

test('no proxy is trusted unless their number is given', () => {
  expect([readTrustedProxies(), readTrustedProxies('2')]).toEqual([0, 2]);
  expect(() => readTrustedProxies('true')).toThrow('TRUSTED_PROXIES');
});
