// It is kept beside the accounts, since those run with a hosted space too.
import { timingSafeEqual } from 'node:crypto';
import {
  isKeepable,
  missingLimits,
  type missingAddressOperations,
} from '../../shared/missing-addresses';
import { signatureOf } from '../../shared/report-signature';
import type { Sql } from '../database/tables';
import type { Handlers } from '../modules/call';
import { AccountError } from '../modules/errors';
import type { Services } from '../modules/module';
import { digest } from './secrets';

function dayOf(daysAgo: number): string {
  return new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
}

async function trim(sql: Sql): Promise<void> {
  const all = sql.deleteFrom('missing_addresses');
  await all.where('last_day', '<', dayOf(missingLimits.days)).execute();
  const best = sql
    .selectFrom('missing_addresses')
    .select('path')
    .orderBy('count', 'desc')
    .orderBy('last_day', 'desc')
    .limit(missingLimits.kept);
  await all.where('path', 'not in', best).execute();
}

export const missingAddressHandlers: Handlers<typeof missingAddressOperations, unknown, Services> =
  {
    async reportMissingAddresses(call, { database, settings }) {
      const { counts, signature } = await call.body();
      const expected = signatureOf(counts, settings.secret);
      if (!timingSafeEqual(Buffer.from(digest(signature)), Buffer.from(digest(expected)))) {
        throw new AccountError(403, 'The signature is wrong.');
      }
      const last_day = dayOf(0);
      const rows = [...new Map(counts)]
        .filter(([path]) => isKeepable(path))
        .map(([path, count]) => ({ path, count, last_day, is_dismissed: 0 }));
      if (rows.length === 0) return;
      await database.write(async (sql) => {
        await sql
          .insertInto('missing_addresses')
          .values(rows)
          .onConflict((conflict) =>
            conflict.column('path').doUpdateSet((row) => ({
              count: row('missing_addresses.count', '+', row.ref('excluded.count')),
              last_day,
            })),
          )
          .execute();
        await trim(sql);
      });
    },

    async listMissingAddresses(_call, { database }) {
      const rows = await database.reader
        .selectFrom('missing_addresses')
        .selectAll()
        .where('last_day', '>=', dayOf(missingLimits.days))
        .orderBy('count', 'desc')
        .orderBy('path')
        .execute();
      return rows.map(({ path, count, last_day, is_dismissed }) => ({
        path,
        count,
        lastDay: last_day,
        isDismissed: is_dismissed === 1,
      }));
    },

    async dismissMissingAddress(call, { database }) {
      const { path, isDismissed } = await call.body();
      await database.write((sql) =>
        sql
          .updateTable('missing_addresses')
          .set({ is_dismissed: Number(isDismissed) })
          .where('path', '=', path)
          .execute(),
      );
    },
  };
