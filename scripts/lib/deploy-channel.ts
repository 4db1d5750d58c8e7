// How `monomer deploy` reaches the start that runs from the same checkout. The start does the work,
// since only it is sure to have the site's variables.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { parseJson } from '../../src/monomer/engine/refusals';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';

const address = z.object({ port: z.number(), key: z.string() });
const request = z.object({ key: z.string(), flags: z.array(z.string()) });
const message = z.object({ line: z.string(), end: z.enum(['done', 'failed']).optional() });
const mostRequestBytes = 64 * 1024;

type Deploy = (flags: string[], report: (line: string) => void) => Promise<string>;

function addressFile(folder: string): string {
  return path.join(folder, 'deploy.json');
}

/** Listens on loopback, for those who can read the key in `folder`. Deploys take turns. */
export async function acceptDeploys(folder: string, deploy: Deploy): Promise<void> {
  const key = randomUUID();
  let turn = Promise.resolve();
  function answer(socket: Socket, text: string): void {
    const asked = request.safeParse(parseJson(text)).data;
    if (asked?.key !== key) return void socket.destroy();
    const say = (line: string, end?: z.infer<typeof message>['end']): void => {
      if (line) console.log(line);
      socket[end ? 'end' : 'write'](`${JSON.stringify({ line, end })}\n`);
    };
    turn = turn.then(() =>
      deploy(asked.flags, say).then(
        (line) => say(line, 'done'),
        (error: unknown) => say(messageOf(error), 'failed'),
      ),
    );
  }
  const server = createServer((socket) => {
    // A deploy goes on to its end if the command that asked for it is gone.
    socket.on('error', () => socket.destroy());
    socket.on('data', () => socket.bytesRead > mostRequestBytes && socket.destroy());
    const lines = createInterface({ input: socket }).on('error', () => socket.destroy());
    lines.once('line', (text) => answer(socket, text));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  writeFileSync(addressFile(folder), JSON.stringify({ port, key }), { mode: 0o600 });
}

export function acceptsDeploys(folder: string): boolean {
  return existsSync(addressFile(folder));
}

export async function askForDeploy(folder: string, flags: string[]): Promise<void> {
  const { port, key } = address.parse(JSON.parse(readFileSync(addressFile(folder), 'utf8')));
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write(`${JSON.stringify({ key, flags })}\n`);
  for await (const text of createInterface({ input: socket })) {
    const { line, end } = message.parse(JSON.parse(text));
    if (end === 'failed') throw new UserError(line);
    if (line) console.log(line);
    if (end) return;
  }
  throw new UserError('The site stopped during the deploy. Start it again.');
}
