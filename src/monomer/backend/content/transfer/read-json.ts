import { readFile, stat } from 'node:fs/promises';
import { messageOf, UserError } from '../../../shared/user-error';
import { isDeeperThan } from '../../../shared/values/json';
import { serviceLimits } from '../limits';

/** JSON starts with an ASCII character, so its first bytes tell the encoding, with a BOM or none. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/at position (\d+).*/, (_match, position: string) => {
      const lines = text.slice(0, Number(position)).split('\n');
      return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    });
    throw new Error(`it is not JSON. ${cause.replace(/\s+/g, ' ')}.`, { cause: error });
  }
}

export async function readJsonFile(file: string): Promise<unknown> {
  const { importBytes, jsonDepth } = serviceLimits;
  try {
    const found = await stat(file).catch(() => undefined);
    if (!found) throw new Error('there is no such file.');
    if (found.isDirectory()) throw new Error('it is a folder. Name the JSON file in it.');
    if (found.size > importBytes) throw new Error(`it has more than ${importBytes} bytes.`);
    const json = parse(decode(await readFile(file)));
    // An item lies three levels down at most, and may be as deep as one sent to the API.
    if (isDeeperThan(jsonDepth + 3, json)) throw new Error(`it is nested over ${jsonDepth} deep.`);
    return json;
  } catch (error) {
    throw new UserError(`${file} cannot be read: ${messageOf(error)}`);
  }
}
