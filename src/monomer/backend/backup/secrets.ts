// The generated secrets travel with the store: waiting mail is sealed with one of them.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { textMember, type Member } from './archive';
import { memberNames } from './format';

export async function* secretMembers(dataDir: string): AsyncIterable<Member> {
  const folder = path.join(dataDir, 'secrets');
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    if (!memberNames.secret.test(`secrets/${name}`)) continue;
    yield textMember(`secrets/${name}`, await readFile(path.join(folder, name), 'utf8'));
  }
}

/** Writes them beside those in use. The result puts them in their place, which needs no room. */
export async function stageSecrets(
  dataDir: string,
  secrets: ReadonlyMap<string, string>,
): Promise<() => Promise<void>> {
  const folder = path.join(dataDir, 'secrets');
  const staged = (name: string): string => path.join(folder, `${name}.restored`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const [name, value] of secrets) {
    await writeFile(staged(name), value, { mode: 0o600, flush: true });
  }
  return async () => {
    for (const name of secrets.keys()) await rename(staged(name), path.join(folder, name));
  };
}
