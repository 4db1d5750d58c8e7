import { once } from 'node:events';
import { createServer } from 'node:net';
import { messageOf, UserError } from '../../src/contracts/user-error';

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
}
