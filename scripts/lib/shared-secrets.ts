// With `FILES_URL`, the generated secrets live in the bucket, and each machine keeps a copy.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Bucket } from '../../src/monomer/backend/files/bucket';
import type { SecretName } from '../../src/monomer/engine/connection';
import { isLoopback } from '../../src/monomer/shared/loopback';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { storedSecret } from './secrets';
import type { Settings } from './settings';

const probeKey = 'secrets/must-be-private';

async function read(bucket: Bucket, name: string): Promise<string | undefined> {
  const reply = await bucket.send(`secrets/${name}`, { accepts: [404] });
  return reply.ok ? reply.text() : undefined;
}

function write(bucket: Bucket, key: string, text: string, isFirst = false): Promise<Response> {
  const headers = { 'content-type': 'text/plain', ...(isFirst && { 'if-none-match': '*' }) };
  return bucket.send(key, { method: 'PUT', headers, body: new Blob([text]), accepts: [409, 412] });
}

async function refuseIfPublic(bucket: Bucket): Promise<void> {
  if (isLoopback(new URL(bucket.address).hostname)) return;
  await write(bucket, probeKey, 'Monomer checks that this cannot be read without a key.');
  const signal = AbortSignal.timeout(10_000);
  if (!(await fetch(`${bucket.address}/${probeKey}`, { method: 'HEAD', signal })).ok) return;
  throw new UserError(
    `Anyone can read ${bucket.address}, which is to hold secrets and drafts. Make it private.`,
  );
}

/** Of machines that start together, the first to write decides. */
async function offer(bucket: Bucket, name: SecretName, own: string): Promise<string> {
  await write(bucket, `secrets/${name}`, own, true);
  return (await read(bucket, name)) ?? own;
}

/** A secret that it takes the place of stays beside it, since something may be sealed with that. */
async function keepCopy(file: string, value: string): Promise<void> {
  const held = existsSync(file) ? (await readFile(file, 'utf8')).trim() : undefined;
  if (held === value) return;
  if (held) await copyFile(file, `${file}.replaced-${Date.now()}`);
  const draft = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(draft, value, { mode: 0o600, flush: true });
  await rename(draft, file);
}

function explained(error: unknown): never {
  throw error instanceof UserError ? error : new UserError(`${messageOf(error)} Check FILES_URL.`);
}

/** Takes each secret from the bucket. One that the bucket lacks is this machine's to give. */
export async function shareSecrets({ filesUrl, dataDir, generated = [] }: Settings): Promise<void> {
  if (!filesUrl) return;
  const bucket = new Bucket(filesUrl);
  const share = async (name: SecretName): Promise<void> => {
    const value =
      (await read(bucket, name)) ?? (await offer(bucket, name, storedSecret(dataDir, name)));
    await keepCopy(path.join(dataDir, 'secrets', name), value);
  };
  await refuseIfPublic(bucket)
    .then(() => Promise.all(generated.map(share)))
    .catch(explained);
}

/** After a restore, the backup's secrets are those of every machine. */
export async function replaceSharedSecrets(
  { filesUrl }: Settings,
  secrets: ReadonlyMap<string, string>,
): Promise<void> {
  if (!filesUrl) return;
  const bucket = new Bucket(filesUrl);
  for (const [name, value] of secrets) {
    await write(bucket, `secrets/${name}`, value.trim()).catch((error: unknown) => {
      throw new UserError(`The secrets were not restored. ${messageOf(error)} Restore again.`);
    });
  }
}
