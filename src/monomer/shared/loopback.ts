/** Whether an address, or a host as a URL spells it, can only be this machine. */
export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|\[?::1\]?|(.+\.)?localhost)$/i.test(host);
}
