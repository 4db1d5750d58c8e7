// An export holds one version of an entry. If that was not live, only a person may publish it.
import { createInterface } from 'node:readline/promises';
import { contentTypeIdOf, type Content } from '../../../src/monomer/backend/content/resources';
import { parseExport } from '../../../src/monomer/backend/content/transfer/export-file';
import { isChanged } from '../../../src/monomer/backend/content/versions';
import { UserError } from '../../../src/monomer/shared/user-error';
import { isRecord, listOf } from '../../../src/monomer/shared/values/json';

const sections = ['entries', 'assets'] as const;

function describe(item: Content): string {
  const texts = Object.values(item.fields).flatMap((values) => Object.values(values));
  const title = texts.find((value) => typeof value === 'string');
  return `  ${contentTypeIdOf(item) ?? 'asset'} ${item.sys.id}${title ? `: ${title.slice(0, 60)}` : ''}`;
}

async function isWanted(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Publish them, with those edits? [y/N] ').catch(() => {
    throw new UserError('\nStopped. Nothing was made.');
  });
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Lists such items, and gives the export with them published if the user chooses that. */
export async function settleEdits(json: unknown, publishEdits = false): Promise<unknown> {
  const { file } = parseExport(json);
  const edited = sections.flatMap((section) => {
    const live = new Set(file.publishedVersions[section].map(({ sys }) => sys.id));
    return file[section].filter((item) => isChanged(item) && !live.has(item.sys.id));
  });
  if (edited.length === 0 || !isRecord(json)) return json;

  console.log('These have edits that were not live, and the export lacks what was:');
  console.log(edited.map(describe).join('\n'));
  if (!publishEdits && !(await isWanted())) {
    console.log(
      'They are held back as drafts, and the site goes without them until they are published in the Studio.',
    );
    return json;
  }
  console.log('They will be published.');
  const chosen = new Set(edited);
  const published = sections.map((section) => [
    section,
    listOf(json[section]).map((sent, at) => {
      const item = file[section][at];
      if (!item || !chosen.has(item)) return sent;
      const { fieldStatus, ...sys } = item.sys;
      return {
        ...item,
        sys: { ...sys, publishedVersion: sys.version - 1, publishedAt: sys.updatedAt },
      };
    }),
  ]);
  return { ...json, ...Object.fromEntries(published) };
}
