// The baseline: a process that sends the bytes it is given, and does nothing else.
import { once } from 'node:events';
import { createServer } from 'node:http';

process.once('disconnect', () => process.exit());
/** @type {{ body: Buffer, headers: Record<string, string> }[]} */
const [reply] = await once(process, 'message');
const server = createServer((_request, response) => {
  response.writeHead(200, reply?.headers).end(reply?.body);
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
