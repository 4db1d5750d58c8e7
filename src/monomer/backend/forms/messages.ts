// The stored messages.
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { formLimits } from '../../shared/forms/limits';
import { storedAnswers, type FormMessage, type Selection } from '../../shared/forms/operations';
import type { FormMessageTable } from '../database/form-tables';
import type { Sql, Tables } from '../database/tables';
import type { Job } from '../modules/jobs';
import type { Services } from '../modules/module';

export function present(row: Selectable<FormMessageTable>): FormMessage {
  return {
    id: row.key,
    formId: row.form_id,
    formName: row.form_name,
    locale: row.locale,
    receivedAt: new Date(row.created_at).toISOString(),
    folder: row.folder,
    isRead: row.read_at !== null,
    answers: storedAnswers.parse(JSON.parse(row.answers)),
  };
}

export function selected(
  sql: Sql,
  { form, folder }: Selection,
): SelectQueryBuilder<Tables, 'form_messages', object> {
  const inFolder = sql.selectFrom('form_messages').where('folder', '=', folder);
  return form ? inFolder.where('form_id', '=', form) : inFolder;
}

export const oldSpamJob: Job<Pick<Services, 'database'>> = {
  everySeconds: 60 * 60,
  run: ({ database }) =>
    database.write((sql) =>
      sql
        .deleteFrom('form_messages')
        .where('folder', '=', 'spam')
        .where('filed_at', '<', Date.now() - formLimits.spamDays * 24 * 60 * 60 * 1000)
        .execute(),
    ),
};
