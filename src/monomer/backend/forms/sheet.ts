// Messages as a CSV, with a column for each question that any of them answers.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Bytes } from '../../shared/body';
import { csvLines, csvMark } from '../../shared/csv';
import { answerText } from '../../shared/forms/answers';
import type { FormMessage, Selection } from '../../shared/forms/operations';
import type { Sql } from '../database/tables';
import { present, selected } from './messages';
import { wordingOf, type Wording } from './wording';

const batchSize = 200;

async function* batches(
  sql: Sql,
  selection: Selection,
  last?: number,
): AsyncIterable<FormMessage[]> {
  const all = selected(sql, selection).selectAll().orderBy('key').limit(batchSize);
  const wanted = last === undefined ? all : all.where('key', '<=', last);
  for (let after: number | undefined = 0; after !== undefined;) {
    const messages: FormMessage[] = (await wanted.where('key', '>', after).execute()).map(present);
    yield messages;
    after = messages.at(-1)?.id;
    await yieldToOthers();
  }
}

/** A spreadsheet would drop the zero of a postcode, round a long number, and make a date of 3-4. */
function cellOf({ kind, answer }: FormMessage['answers'][number], words: Wording): string {
  const text = answerText(answer, words);
  const wouldChange = /^(0\d+|\d{12,}|\d+([-/:.,e]\d+)+)$/i.test(text);
  return wouldChange && kind !== 'number' && kind !== 'date' ? `'${text}` : text;
}

export async function* sheetOf(
  sql: Sql,
  options: Selection & { language: string; separator: string },
): Bytes {
  const words = wordingOf(options.language);
  const labels = new Map<string, Set<string>>();
  let last = 0;
  for await (const messages of batches(sql, options)) {
    for (const { id, label } of messages.flatMap(({ answers }) => answers)) {
      labels.set(id, (labels.get(id) ?? new Set<string>()).add(label));
    }
    last = messages.at(-1)?.id ?? last;
  }
  const headings = [...labels.values()].map((each) => [...each].join(' / '));
  const header = ['#', words.received, words.form, words.language, ...headings];
  yield Buffer.from(csvMark + csvLines([header], options.separator));

  // One that has come since might answer a question that has no column.
  for await (const messages of batches(sql, options, last)) {
    const rows = messages.map(({ id, receivedAt, formName, locale, answers }) => {
      const cells = new Map(answers.map((each) => [each.id, cellOf(each, words)]));
      const time = receivedAt.slice(0, 19).replace('T', ' ');
      return [id, time, formName, locale, ...[...labels.keys()].map((key) => cells.get(key))];
    });
    yield Buffer.from(csvLines(rows, options.separator));
  }
}
