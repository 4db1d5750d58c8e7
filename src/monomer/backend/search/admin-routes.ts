// What needs the admin key.
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { parsed, SearchError, searchLimits } from './errors';
import { changeSettings, deleteIndex, operate, operationSchema } from './index-writes';
import { writeRecords, writeSchema, type Write } from './record-writes';
import { bodyOf, isAdmin, nameOf, type SearchKeys } from './request';
import type { SearchService } from './service';
import { defaults, indexName } from './settings';
import { getIndex } from './store';

const batchSchema = z.object({ requests: z.array(writeSchema) });
const multipleBatchSchema = z.object({ requests: z.array(writeSchema.extend({ indexName })) });

/** A write is answered only when it is done, so its task is never pending. */
function done(more: object = {}): Response {
  const now = new Date();
  return Response.json({ taskID: now.getTime(), updatedAt: now.toISOString(), ...more });
}

export function adminRoutes(service: SearchService, keys: SearchKeys): Hono {
  function write(context: Context, writes: readonly Write[]): Promise<string[]> {
    const name = nameOf(context);
    return service.write(name, (sql) => writeRecords(sql, name, writes));
  }

  async function writeOne(context: Context, action: Write['action']): Promise<Response> {
    const objectID = context.req.param('objectID');
    const body = { ...(await bodyOf(context)), ...(objectID && { objectID }) };
    const [written] = await write(context, [{ action, body }]);
    return done({ objectID: written });
  }

  /** One transaction for all the indexes that the requests name. */
  async function writeSeveral(sent: unknown): Promise<Response> {
    const { requests } = parsed(multipleBatchSchema, sent);
    const names = [...new Set(requests.map((request) => request.indexName))];
    const written = new Map<string, string[]>();
    await service.write(names, async (sql) => {
      for (const name of names) {
        const own = requests.filter((request) => request.indexName === name);
        written.set(name, await writeRecords(sql, name, own));
      }
    });
    const objectIDs = requests.flatMap((request) =>
      request.action === 'clear' ? [] : (written.get(request.indexName)?.shift() ?? []),
    );
    return done({ taskID: Object.fromEntries(names.map((name) => [name, Date.now()])), objectIDs });
  }

  return new Hono()
    .use(async (context, next) => {
      if (!isAdmin(context, keys)) {
        throw new SearchError('Method not allowed with this API key', 403);
      }
      await next();
    })
    .get('/', async () => Response.json({ items: await service.list(), nbPages: 1 }))
    .get('/:index/task/:task', () => Response.json({ status: 'published', pendingTask: false }))
    .get('/:index/settings', async (context) => {
      const { settings, primary } = await getIndex(service.sql, nameOf(context));
      return Response.json({ ...defaults, ...settings, primary: primary ?? undefined });
    })
    .put('/:index/settings', async (context) => {
      const [name, sent] = [nameOf(context), await bodyOf(context)];
      const forward = context.req.query('forwardToReplicas') === 'true';
      await service.write(name, (sql) => changeSettings(sql, name, sent, forward));
      return done();
    })
    .post('/:index/batch', async (context) => {
      const sent = await bodyOf(context, searchLimits.writeRequestBytes);
      if (context.req.param('index') === '*') return writeSeveral(sent);
      return done({ objectIDs: await write(context, parsed(batchSchema, sent).requests) });
    })
    .post('/:index/operation', async (context) => {
      const sent = parsed(operationSchema, await bodyOf(context));
      await service.write(sent.destination, (sql) => operate(sql, nameOf(context), sent));
      return done();
    })
    .post('/:index/clear', (context) => writeOne(context, 'clear'))
    .post('/:index', (context) => writeOne(context, 'addObject'))
    .put('/:index/:objectID', (context) => writeOne(context, 'updateObject'))
    .post('/:index/:objectID/partial', (context) => {
      const mayCreate = context.req.query('createIfNotExists') !== 'false';
      return writeOne(context, mayCreate ? 'partialUpdateObject' : 'partialUpdateObjectNoCreate');
    })
    .delete('/:index/:objectID', (context) => writeOne(context, 'deleteObject'))
    .delete('/:index', async (context) => {
      const name = nameOf(context);
      await service.write(name, (sql) => deleteIndex(sql, name));
      return done({ deletedAt: new Date().toISOString() });
    });
}
