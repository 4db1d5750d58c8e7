import { expect, test } from 'vitest';
import { clientOf, readTrustedProxies } from './client-address';

test.each([
  ['192.0.2.9', 0, '10.0.0.1'],
  ['192.0.2.9, 198.51.100.7', 1, '198.51.100.7'],
  ['192.0.2.9, 198.51.100.7:4711, 10.0.0.2', 2, '198.51.100.7'],
  ['[2001:db8::1]:443', 1, '2001:db8::1'],
  ['', 1, '10.0.0.1'],
  ['nonsense', 1, '10.0.0.1'],
])('X-Forwarded-For %j behind %i proxies is %s', (header, proxies, address) => {
  expect(clientOf('10.0.0.1', { 'x-forwarded-for': header }, proxies).address).toBe(address);
});

test.each([
  ['127.0.0.1', '192.0.2.9, 198.51.100.7', undefined, '198.51.100.7'],
  ['::1', undefined, '198.51.100.7', '198.51.100.7'],
  ['127.0.0.1', '192.0.2.9, 198.51.100.7', '198.51.100.7', '198.51.100.7'],
  // One of the two is the client's own invention.
  ['127.0.0.1', '192.0.2.9', '198.51.100.7', '127.0.0.1'],
  ['127.0.0.1', 'nonsense', '198.51.100.7', '127.0.0.1'],
  ['203.0.113.5', '127.0.0.1', '127.0.0.1', '203.0.113.5'],
])('by default, %s naming %j and %j counts as %s', (peer, forwarded, real, address) => {
  const headers = {
    ...(forwarded && { 'x-forwarded-for': forwarded }),
    ...(real && { 'x-real-ip': real }),
  };
  expect(clientOf(peer, headers)).toMatchObject({ address, isLocal: false });
});

test('only a trusted proxy can say that the connection has TLS', () => {
  const headers = { 'x-forwarded-proto': 'https' };
  expect(clientOf('127.0.0.1', headers).isSecure).toBe(true);
  expect(clientOf('203.0.113.5', headers).isSecure).toBe(false);
  expect(clientOf('127.0.0.1', headers, 0).isSecure).toBe(false);
});

test('the number of proxies is a digit', () => {
  expect(['', '0', '2'].map(readTrustedProxies)).toEqual([undefined, 0, 2]);
  expect(() => readTrustedProxies('true')).toThrow('TRUSTED_PROXIES');
});
