import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { freePort } from './programs';

/** A mail server on loopback, which refuses `nobody@` and keeps all the rest. */
export async function startMailServer(wantedPort?: number) {
  const port = wantedPort ?? (await freePort());
  const received: Email[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1000,
    onRcptTo({ address }, _session, done) {
      const refusal = Object.assign(new Error('No such user'), { responseCode: 550 });
      done(address.startsWith('nobody@') ? refusal : undefined);
    },
    onData(stream, _session, done) {
      buffer(stream)
        .then(async (bytes) => received.push(await PostalMime.parse(bytes)))
        .then(() => done(), done);
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= new Promise<void>((resolve) => server.close(resolve)));
  return { port, url: `smtp://127.0.0.1:${port}`, received, close };
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;
