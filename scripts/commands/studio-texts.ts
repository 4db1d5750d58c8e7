import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { z } from 'zod';
import { writeFiles } from '../../codegen/output';
import { readJsonFile } from '../../src/monomer/backend/content/transfer/read-json';
import { UserError } from '../../src/monomer/shared/user-error';
import { englishTexts } from '../../src/monomer/studio/language';
import { keysIn } from '../../src/monomer/studio/translation';

const studio = new URL('../../src/monomer/studio/', import.meta.url);
const translation = z.record(z.string(), z.union([z.string(), z.record(z.string(), z.string())]));

/** Texts stand beside their components, so each of those is loaded. */
async function allKeys(): Promise<Set<string>> {
  register('../lib/style-hooks.mjs', import.meta.url);
  for (const name of readdirSync(studio, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = new URL(name.replaceAll('\\', '/'), studio);
    if (
      /(?<!\.test|\.spec)\.tsx?$/.test(name) &&
      /= defineTexts\b/.test(readFileSync(file, 'utf8'))
    )
      await import(file.href);
  }
  return new Set(keysIn(englishTexts));
}

function isLanguageCode(code: string): boolean {
  return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(code);
}

export async function studioTexts(code: string): Promise<void> {
  if (!isLanguageCode(code))
    throw new UserError(`"${code}" is not a language's code, such as de or pt-PT.`);
  const file = `src/studio/${code}.json`;
  const earlier = translation.safeParse(existsSync(file) ? await readJsonFile(file) : {});
  if (!earlier.success) throw new UserError(`${file}: ${z.prettifyError(earlier.error)}`);

  const keys = [...(await allKeys())];
  const empty = Object.fromEntries(keys.map((key) => [key, '']));
  await writeFiles({ [file]: `${JSON.stringify({ ...empty, ...earlier.data }, null, 2)}\n` });
  const left = keys.filter((key) => !earlier.data[key]).length;
  console.log(`${file} has the Studio's ${keys.length} texts, and ${left} are left to translate.`);
  const unused = Object.keys(earlier.data).filter((key) => !keys.includes(key));
  if (unused.length > 0) console.log(['The Studio no longer has these:', ...unused].join('\n  '));
}
