import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { read, sample } from './measure';
import type { Baseline } from './report';

/** Serves the gzipped bytes of an address from a plain Node server, for as long as `work` takes. */
export async function withPlainServer<Result>(
  url: string,
  work: (plainUrl: string) => Promise<Result>,
): Promise<Result> {
  const original = await new Promise<IncomingMessage>((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': 'gzip' } }, resolve).on('error', reject);
  });
  const body = await buffer(original);
  const headers = {
    'content-type': original.headers['content-type'],
    'content-encoding': original.headers['content-encoding'] ?? 'identity',
    'content-length': body.length,
  };
  const script = new URL('./plain-server.mjs', import.meta.url);
  const server = fork(script, { execArgv: [], serialization: 'advanced' });
  try {
    server.send({ body, headers });
    const [{ port }] = z
      .tuple([z.object({ port: z.number() }), z.unknown()])
      .parse(await once(server, 'message'));
    return await work(`http://127.0.0.1:${port}/`);
  } finally {
    server.kill();
  }
}

/** How long a plain server takes to send what an address does. */
export function plainBaseline(url: string): Promise<Baseline> {
  return withPlainServer(url, async (plainUrl) => ({
    name: 'plain server',
    samples: await sample(200, () => read(plainUrl)),
  }));
}
