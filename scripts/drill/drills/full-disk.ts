// A full disk refuses writes in plain words, keeps serving reads, and needs no restart.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { freshEmail } from '../../../tests/support/customers';
import { BackendProcess } from '../backend-process';
import type { Drill, DrillContext } from '../drill';
import { assertOk, Visitors, type Answer } from '../visitors';

const diskBytes = 16_000_000;

interface Disk {
  name: string;
  dataDir: string;
  fill(backend: BackendProcess): unknown;
  free(backend: BackendProcess): unknown;
}

function succeeds(command: string, ...parameters: string[]): boolean {
  return spawnSync(command, parameters).status === 0;
}

async function smallDisk({ folder, defer }: DrillContext): Promise<Disk | undefined> {
  const dataDir = await folder();
  if (!succeeds('mount', '-t', 'tmpfs', '-o', `size=${diskBytes}`, 'tmpfs', dataDir)) return;
  defer(() => succeeds('umount', '--lazy', dataDir));
  const ballast = path.join(dataDir, 'ballast');
  return {
    name: 'A full tmpfs',
    dataDir,
    fill: () => assert.rejects(writeFile(ballast, Buffer.alloc(diskBytes)), { code: 'ENOSPC' }),
    free: () => rm(ballast),
  };
}

async function limitedFiles({ folder }: DrillContext): Promise<Disk | undefined> {
  if (!succeeds('prlimit', '--version')) return;
  const limit = (bytes: string) => (backend: BackendProcess) =>
    assert.ok(succeeds('prlimit', `--pid=${backend.pid}`, `--fsize=${bytes}:`));
  const name = 'A limit on the size of files';
  return { name, dataDir: await folder(), fill: limit('4096'), free: limit('unlimited') };
}

async function drillOn(disk: Disk, context: DrillContext): Promise<void> {
  const backend = await BackendProcess.start(context, { dataDir: disk.dataDir });
  const visitors = new Visitors(backend);
  await visitors.openShop();
  const { token } = await visitors.newCustomer();
  const writes: (() => Promise<Answer>)[] = [
    () => visitors.saveEntry('refused', 'long '.repeat(5000)),
    () => visitors.manage('POST', '/uploads', 'bytes'.repeat(20_000)),
    () => visitors.signUp(freshEmail()),
    () => visitors.askForSample(token),
  ];

  await disk.fill(backend);
  for (const write of writes) {
    const { status, text } = await write();
    assert.equal(status, 507, text);
    assert.match(text, /disk is full, so nothing was saved/);
  }
  assert.ok(await visitors.isDelivered('GUM'));
  assert.equal((await visitors.manage('GET', '/entries/refused')).status, 404);
  assert.equal((await visitors.readSamples(token)).text, '[]');
  assert.deepEqual(await readdir(path.join(disk.dataDir, 'files')), []);

  await disk.free(backend);
  for (const write of writes) assertOk(await write());
  assert.equal(await backend.stop('SIGTERM'), 0);
  context.report(`${disk.name}: ${writes.length} kinds of write got 507, then worked once freed.`);
}

const drill: Drill = async (context) => {
  const mounted = await smallDisk(context);
  if (mounted) await drillOn(mounted, context);
  else context.report('A full tmpfs: skipped, as mounting is not allowed here.');
  if (mounted && context.isShort) return;
  const limited = await limitedFiles(context);
  if (limited) await drillOn(limited, context);
  else context.report('A limit on the size of files: skipped, as there is no prlimit.');
};

export default drill;
