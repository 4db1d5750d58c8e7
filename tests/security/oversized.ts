// Requests that `fetch` will not send.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';

const chunk = Buffer.alloc(64 * 1024, ' ');
/** More than a process under test may hold. */
const mostBytes = 700 * 1024 * 1024;

/** Posts a body of no declared length until the server answers, and gives the status. */
export async function postUntilAnswered(url: string, headers = {}): Promise<number | undefined> {
  const outgoing = request(url, { method: 'POST', headers, agent: false });
  let sent = 0;
  function pour(): void {
    sent += chunk.length;
    if (sent > mostBytes) outgoing.end();
    else outgoing.write(chunk, (error) => error || setImmediate(pour));
  }
  outgoing.setHeader('connection', 'keep-alive');
  pour();
  const [reply]: IncomingMessage[] = await once(outgoing, 'response');
  outgoing.on('error', () => {}).destroy();
  return reply!.statusCode;
}

/** Announces a body, and sends none of it. */
export function announce(url: string, bytes: number, headers = {}) {
  const options = { method: 'POST', headers: { ...headers, 'content-length': bytes } };
  const outgoing = request(url, { ...options, agent: false });
  outgoing.flushHeaders();
  const leave = () => void outgoing.on('error', () => {}).destroy();
  const status = once(outgoing, 'response').then(
    ([reply]) => (leave(), reply.statusCode),
    () => undefined,
  );
  return { status, leave };
}

export const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
