import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Kysely } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withBackend } from '../../scripts/lib/with-backend';
import { dueWebhooks } from '../../src/monomer/backend/content/webhooks/queue';
import { openDatabase } from '../../src/monomer/backend/database/database';
import { engineOf } from '../../src/monomer/backend/database/engine-of';
import { layoutOf } from '../../src/monomer/backend/database/layout';
import { applySteps } from '../../src/monomer/backend/database/schema';
import { managementClient } from '../../src/monomer/engine/management';
import { searchVariables, startTestBackend, tokens } from '../support/backend';
import { freePort } from '../support/programs';
import { placeOf, variablesOf } from '../support/stores';
import { en, field, freshBackend, listener, picture, scratchFolder, settingsOf } from './support';

const titleOf = async (cms) => (await cms.graphql('{ note(id: "a") { title } }')).data.note.title;

describe('the store', () => {
  test('keeps content and files across a restart on another port', async () => {
    const dataDir = await scratchFolder();
    const first = await freshBackend({ dataDir });
    const asset = await first.addAsset('face', await picture(3, 3));
    await first.management.asset.publish(
      { assetId: 'face' },
      await first.management.asset.update({ assetId: 'face' }, asset),
    );
    await first.close();

    const second = await freshBackend({ dataDir });
    const { url } = (await second.graphql('{ asset(id: "face") { url } }')).data.asset;
    expect(url.startsWith(second.origin)).toBe(true);
    expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(await picture(3, 3));
  });

  test('is shared by two backends, which start at once and see the same model', async () => {
    const dataDir = await scratchFolder();
    const [one, other] = await Promise.all([freshBackend({ dataDir }), freshBackend({ dataDir })]);
    expect((await other.graphql('{ note(id: "a") { title } }')).status).toBe(400);
    await one.addType('note', [field('title', 'Symbol')]);
    await other.add('note', 'a', { title: en('Shared') });
    expect([await titleOf(one), await titleOf(other)]).toEqual(['Shared', 'Shared']);
  });

  test('answers reads while another process writes, and then takes its own turn', async () => {
    const cms = await freshBackend();
    await cms.addType('note', [field('title', 'Symbol')]);
    await cms.add('note', 'a', { title: en('Before') });
    const rival = await openDatabase(cms);
    let waiting;
    await rival.write(async () => {
      waiting = cms.draft('note', 'b');
      for (let read = 0; read < 5; read++) expect(await titleOf(cms)).toBe('Before');
      expect((await cms.raw('GET', '/entries/b')).status).toBe(404);
    });
    await rival.close();
    expect((await waiting).sys.version).toBe(1);
  });

  test('is upgraded from an earlier schema, with the events that wait in it', async () => {
    const place = await placeOf(await scratchFolder());
    const engine = await engineOf(place);
    const earlier = new Kysely({ dialect: engine.dialect('writer') });
    const event = { webhook: 'a', topic: 'b', idempotency_key: 'c', payload: '{}', attempts: 0 };
    await earlier.transaction().execute(async (sql) => {
      const layout = layoutOf([]);
      await applySteps(
        sql,
        engine,
        layout,
        [...layout.steps.keys()].filter((step) => step < '0013'),
      );
      await sql
        .insertInto('outbox')
        .values({ ...event, created_at: 1, due_at: 1 })
        .execute();
    });
    await earlier.destroy();
    const store = await openDatabase(place);
    onTestFinished(store.close);
    expect(await dueWebhooks(store)).toEqual(['a']);
  });

  test('is refused if a newer version wrote it', async () => {
    const dataDir = await scratchFolder();
    await (await freshBackend({ dataDir })).close();
    const store = await openDatabase(await placeOf(dataDir));
    const step = { name: '9999-future', timestamp: '2099-01-01' };
    await store.write((sql) => sql.insertInto('kysely_migration').values(step).execute());
    await store.close();
    await expect(startTestBackend({ dataDir })).rejects.toThrow(/newer version of Monomer/);
  });

  test('rejects with the listen error when its port is taken', async () => {
    const { port } = await listener();
    await expect(startTestBackend({ dataDir: await scratchFolder(), port })).rejects.toMatchObject({
      code: 'EADDRINUSE',
    });
  });
});

describe('the process', () => {
  async function started() {
    const dataDir = await scratchFolder();
    // A backend that has closed leaves clients that point at its port.
    const cms = await freshBackend({ dataDir, port: await freePort() });
    await cms.close();
    const child = fork('src/monomer/backend/main.ts', {
      execArgv: ['--import', 'tsx'],
      env: {
        ...process.env,
        ...variablesOf(cms),
        BACKEND_PORT: new URL(cms.origin).port,
        CONTENTFUL_SPACE_ID: 'local',
        CONTENTFUL_DELIVERY_TOKEN: tokens.delivery,
        CONTENTFUL_PREVIEW_TOKEN: tokens.preview,
        CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
        ...searchVariables,
      },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    expect((await once(child, 'message'))[0]).toBe('ready');
    expect((await fetch(`${cms.origin}/health`)).status).toBe(200);
    return { cms, child, dataDir };
  }

  test.each([
    ['SIGTERM', (child) => child.kill('SIGTERM')],
    ['the loss of its supervisor', (child) => child.disconnect()],
  ])('closes cleanly on %s', async (_event, end) => {
    const { child } = await started();
    end(child);
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('loses nothing that it acknowledged when it is killed', async () => {
    const { cms, child, dataDir } = await started();
    await cms.addType('note', [field('title', 'Symbol')]);
    await cms.add('note', 'a', { title: en('Kept') });
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(await titleOf(await freshBackend({ dataDir }))).toBe('Kept');
  });
});

describe('withBackend', () => {
  test('uses the backend that is running', async () => {
    const cms = await freshBackend();
    expect(await withBackend(settingsOf(cms), async (connection) => connection)).toEqual(
      cms.connection,
    );
  });

  test('starts its own beside one that refuses our token, and closes it after', async () => {
    const stranger = await freshBackend({ tokens: { ...tokens, management: 'another' } });
    const settings = settingsOf({ ...stranger, tokens, ...(await placeOf(await scratchFolder())) });
    const origin = await withBackend(settings, async (connection) => {
      expect((await managementClient(connection, tokens.management).locale.getMany({})).total).toBe(
        1,
      );
      return connection.managementOrigin;
    });
    expect(origin).not.toBe(stranger.origin);
    await expect(fetch(`${origin}/health`)).rejects.toThrow();
  });
});
