import { once } from 'node:events';
import { createServer } from 'node:net';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';

/** The Fetch standard bars the ports of other protocols, before it makes any connection. */
function isBlockedByFetch(port: number): Promise<boolean> {
  return fetch(`http://127.0.0.1:${port}`, { signal: AbortSignal.timeout(1000) }).then(
    () => false,
    (error: unknown) => error instanceof Error && messageOf(error.cause) === 'bad port',
  );
}

/** Fails at once, in one line, rather than after a build. */
export async function requireFreePort(variable: string, host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const cause = messageOf(error);
    throw new UserError(
      cause.includes('EADDRINUSE')
        ? `Port ${port} is taken. Stop the program that uses it, or set ${variable} to a free port.`
        : `Cannot listen on ${host}:${port} (${cause}). Check HOST and ${variable}.`,
    );
  }
  await once(probe.close(), 'close');
  if (await isBlockedByFetch(port)) {
    throw new UserError(
      `${variable} is ${port}, which browsers and Node refuse to use. Set another port.`,
    );
  }
}
