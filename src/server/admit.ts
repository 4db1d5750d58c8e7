import type { RequestListener } from 'node:http';
import { clientAddress, readTrustedProxies } from './client-address';

/** What every request passes first, those that a cache will answer too. */
export function admitting(serve: RequestListener): RequestListener {
  const trustedProxies = readTrustedProxies(process.env.TRUSTED_PROXIES);
  return (request, response) => {
    const { headers, socket } = request;
    const claimed = String(headers['x-forwarded-for'] ?? '');
    headers['x-forwarded-for'] = clientAddress(socket.remoteAddress ?? '', claimed, trustedProxies);
    serve(request, response);
  };
}
