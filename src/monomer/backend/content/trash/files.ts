import type { SelectQueryBuilder } from 'kysely';
import type { Sql, Tables } from '../../database/tables';
import { trashedFileField } from '../store/field-values';

/** The tokens of the files that wait in the trash, in any environment. */
export function trashedFiles(
  sql: Sql,
): SelectQueryBuilder<Tables, 'field_values', { text: string | null }> {
  const environments = sql.selectFrom('model_revisions').select('environment');
  const trashed = sql
    .selectFrom('records')
    .select('key')
    .where('environment', 'in', environments)
    .where('kind', '=', 'Trashed');
  return sql
    .selectFrom('field_values')
    .select('text')
    .where('record', 'in', trashed)
    .where('field', '=', trashedFileField);
}
