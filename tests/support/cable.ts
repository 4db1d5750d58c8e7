import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A way to a test's own server that can be cut and mended, as when that server restarts. */
export async function cableTo(serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => [near, far].map((it) => it.destroy()));
    }
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ownPort = (server.address() as AddressInfo).port;
  const url = Object.assign(new URL(serverUrl), { host: `127.0.0.1:${ownPort}` }).href;
  return {
    url,
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    mend: () => once(server.listen(ownPort, '127.0.0.1'), 'listening'),
  };
}
