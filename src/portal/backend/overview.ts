import type { Overview } from '../contracts/office';
import { chartDays } from '../contracts/portal-terms';
import { accountQueue } from './accounts';
import { messageQueue } from './messages';
import { orderQueue, sampleQueue } from './present';
import { countsOf } from './queue';
import type { PortalHandler } from './services';
import { linesOf } from './shipments';
import type { PortalSql } from './tables';

async function mostRequested(sql: PortalSql): Promise<Overview['MostRequested']> {
  const ranking = sql
    .selectFrom('shipments')
    .select(({ fn }) => [fn.countAll<number>().as('requests'), fn.max('key').as('latest')])
    .where('kind', '=', 'sample')
    // The sum keeps the planner on the index that is already grouped by product.
    .where((row) => row(row('created_at', '+', chartDays * 24 * 60 * 60 * 1000), '>', Date.now()))
    .groupBy('sku')
    .orderBy('requests', 'desc')
    .orderBy('sku')
    .limit(8);
  const rows = await sql
    .selectFrom(ranking.as('ranking'))
    .innerJoin('shipments', 'shipments.key', 'ranking.latest')
    .select(['items', 'requests'])
    .orderBy('requests', 'desc')
    .orderBy('sku')
    .execute();
  return rows.flatMap((row) =>
    linesOf(row).map(({ Product__r }) => ({ ...Product__r, Requests: row.requests })),
  );
}

export const readOverview: PortalHandler<'readOverview'> = async (
  call,
  services,
): Promise<Overview> => ({
  Samples: await countsOf(services, sampleQueue),
  Orders: await countsOf(services, orderQueue),
  Messages: await countsOf(services, messageQueue(call, services)),
  Accounts: await countsOf(services, accountQueue),
  MostRequested: await mostRequested(services.database.reader),
});
