import { spawnSync } from 'node:child_process';
import { freePort, launch } from './programs';

export const hasRedisServer = spawnSync('redis-server', ['--version']).status === 0;

/** A Redis of the test's own, which it may stop, and which comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const options = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  let server: ReturnType<typeof launch>;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start: () => (server = launch(options, {}, {}, 'redis-server')).printed('Ready to accept'),
    kill: () => server.stop('SIGKILL'),
    signal: (name: NodeJS.Signals) => void server.stop(name),
  };
  await redis.start();
  return redis;
}
