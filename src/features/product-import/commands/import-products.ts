import { readFile, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import type { CommandTools } from 'monomer/config';
import { counted, messageOf, UserError } from 'monomer/shared';
import type { Locale } from '../../../messages';
import { languages, localeOfLanguage } from '../../../portal/contracts/account-terms';
import { applyPlan } from '../apply';
import { parseProducts, type ParsedFile } from '../parse-products';
import { planImport } from '../plan';
import { refuseOversize } from '../read-file';
import { parsedRows, reportOf, type Notice, type Report } from '../report';
import { withCatalogue } from './with-catalogue';

interface Options {
  dryRun?: boolean;
  json?: boolean;
  language?: string;
}

async function read(file: string): Promise<Buffer> {
  try {
    refuseOversize((await stat(file)).size);
    return await readFile(file);
  } catch (error) {
    throw new UserError(`${file} cannot be read. ${messageOf(error)}`);
  }
}

function describe({ sheet, row, column, cause }: Notice): string {
  const place = [sheet && `sheet "${sheet}"`, row && `row ${row}`, column && `column "${column}"`];
  return [place.filter(Boolean).join(', '), cause].filter(Boolean).join(': ');
}

function* summary({ counts, changes, newTerms }: Report, dryRun?: boolean): Iterable<string> {
  for (const { sku, name, action, publishes, fields } of changes) {
    if (dryRun) yield `${action} ${sku} ${name}`;
    if (dryRun && action === 'update') {
      for (const { column, before, after } of fields) yield `  ${column}: "${before}" → "${after}"`;
    }
    if (!publishes)
      yield `${sku} is a draft or has unpublished edits, so it stays a draft. Publish it in the Studio.`;
  }
  for (const { kind, name } of newTerms) yield `New ${kind} term: ${name}`;
  yield `${counts.create} new, ${counts.update} changed, ${counts.unchanged} the same.`;
  if (dryRun) yield 'This was a dry run, so nothing was written.';
}

function showProgress(done: number, total: number): void {
  if (done % 500 === 0) console.error(`Written ${done} of ${total}…`);
}

function localeNamed(typed: string): Locale {
  const language = languages.find(
    (each) => each === typed.trim().toLowerCase().replace(/-br$/, ''),
  );
  if (language) return localeOfLanguage[language];
  throw new UserError(`The language must be one of: ${languages.join(', ')}.`);
}

/** Asks for the language where the headers leave it open, if somebody is there to answer. */
async function parse(bytes: Buffer, { language, json }: Options): Promise<ParsedFile> {
  const parsed = parseProducts(bytes, language ? localeNamed(language) : undefined);
  if (!parsed.needsLanguage || json || !process.stdin.isTTY) return parsed;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `Which language are the texts in, where a header names none (${languages.join(', ')})? `;
  const typed = await terminal.question(question).finally(() => terminal.close());
  return parseProducts(bytes, localeNamed(typed));
}

export async function importProducts(
  tools: CommandTools,
  file: string,
  options: Options,
): Promise<void> {
  const { dryRun, json } = options;
  const parsed = await parse(await read(file), options);
  await withCatalogue(
    tools,
    { writes: !dryRun && parsed.problems.length === 0 },
    async (catalogue, management) => {
      const plan = planImport(parsed, catalogue);
      const report = reportOf(plan, 'en');
      const { problems, warnings } = report;
      for (const warning of warnings) console.error(`Warning: ${describe(warning)}`);
      if (!dryRun && problems.length === 0) await applyPlan(management, plan, showProgress);

      if (json) console.log(JSON.stringify({ products: parsedRows(plan), ...report }, null, 2));
      else if (problems.length === 0) console.log([...summary(report, dryRun)].join('\n'));
      if (problems.length > 0) {
        const advice = parsed.needsLanguage
          ? ['Give the language with --language pt, es or en.']
          : [];
        const verdict = `${file} has ${counted(problems.length, 'problem')}, so nothing was written.`;
        throw new UserError([...problems.map(describe), verdict, ...advice].join('\n'));
      }
    },
  );
}
