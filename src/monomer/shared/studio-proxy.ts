/** The site's proxy to one environment of the Management API. It holds the token. */
export const proxyPath = '/api/studio/cma';

export const maxUploadBytes = 50 * 1024 * 1024;
