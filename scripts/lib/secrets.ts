import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { requireVariable, type SecretName } from '../../src/monomer/engine/connection';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { generatePassword } from './passwords';

/** Tokens open the backend, which listens on loopback. */
const shortestToken = 6;
const shortest = 8;
const shortestStrong = 32;

/** What is wrong with a secret, as the end of a sentence. */
function flawOf(name: SecretName, value: string, mustBeStrong: boolean): string | undefined {
  if (name === 'CONTENTFUL_WEBHOOK_SECRET')
    return /^[\w+/=-]{64}$/.test(value) ? undefined : 'must be 64 letters and digits';
  const travelsInHeaders = name !== 'NEXTAUTH_SECRET' && name !== 'DEMO_PASSWORD';
  const usual = travelsInHeaders ? shortestToken : shortest;
  const least = name === 'ALGOLIA_APP_ID' ? 1 : mustBeStrong ? shortestStrong : usual;
  const { length } = value.trim();
  if (length < least) return `has ${length} characters, and needs at least ${least}`;
  if (travelsInHeaders && /[^!-~]/.test(value))
    return 'may have no spaces and only ASCII characters';
  return undefined;
}

/** Of a public site's secrets, only this one seals what strangers get, who can then guess at it. */
export function givenSecret(name: SecretName, isPublic: boolean): string {
  const value = requireVariable(name);
  const flaw = flawOf(name, value, isPublic && name === 'NEXTAUTH_SECRET');
  if (flaw) throw new UserError(`${name} ${flaw}. Change it, or unset it to have one generated.`);
  return value;
}

function generateInto(file: string, name: SecretName): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    const value = name === 'DEMO_PASSWORD' ? generatePassword() : randomBytes(32).toString('hex');
    writeFileSync(draft, value, { mode: 0o600, flush: true });
    // Linking fails if another process got there first, and then its secret stands.
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) {
      throw new UserError(`DATA_DIR must be a folder that can be written: ${messageOf(error)}`);
    }
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** A damaged one is not replaced unasked, since sessions and waiting mail are sealed with it. */
export function storedSecret(dataDir: string, name: SecretName): string {
  const file = path.join(dataDir, 'secrets', name);
  if (!existsSync(file)) generateInto(file, name);
  const value = readFileSync(file, 'utf8').trim();
  const flaw = flawOf(name, value, name !== 'DEMO_PASSWORD');
  if (!flaw) return value;
  throw new UserError(
    `${name} in ${file} ${flaw}. Restore that file, or delete it to have a new one generated.`,
  );
}
