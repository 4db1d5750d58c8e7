// Short ways to work with releases through the official client, and the raw calls that it lacks.
import { en, field, freshBackend, link, linkTo, type Editor } from './support';

export async function addNoteModel(cms: Editor) {
  const spanish = { name: 'Español', code: 'es', fallbackCode: 'en-US', optional: true };
  await cms.management.locale.create({}, spanish);
  await cms.addType('note', [
    field('title', 'Symbol', { localized: true, required: true }),
    field('text', 'Text', { localized: true }),
    field('slug', 'Symbol', { validations: [{ unique: true }] }),
    field('parts', 'Array', { items: linkTo('note') }),
    field('lead', 'Link', linkTo('note')),
    field('picture', 'Link', { linkType: 'Asset' }),
  ]);
}

export function releasing(cms: Editor) {
  const { management, raw } = cms;
  const note = (id, title, more = {}) => cms.add('note', id, { title: en(title), ...more });
  const get = (releaseId) => management.release.get({ releaseId });

  async function open(items = [], title = 'Launch') {
    const entities = { sys: { type: 'Array' }, items } as never;
    const release = await management.release.create(
      { releaseSchemaVersion: 'Release.v2' } as never,
      { title, entities },
    );
    return release.sys.id;
  }

  async function editIn(releaseId, entryId, fields) {
    const entry = await management.entry.get({ releaseId, entryId });
    return management.entry.update(
      { releaseId, entryId },
      { ...entry, fields: { ...entry.fields, ...fields } },
    );
  }

  async function send(releaseId) {
    const { version } = (await get(releaseId)).sys;
    return management.release.publish({ releaseId, version }) as Promise<{ sys; error? }>;
  }

  async function schedule(id, time, linkType = 'Release', more = {}) {
    return management.scheduledActions.create({}, {
      entity: { sys: { ...link(id, linkType).sys, ...more } },
      environment: link('master', 'Environment'),
      action: 'publish',
      scheduledFor: { datetime: new Date(time).toISOString() },
    } as never);
  }

  /** The published fields of every entry, by id. */
  async function live() {
    const { items } = (await raw('GET', '/public/entries?limit=1000')).body;
    return Object.fromEntries(items.map(({ sys, fields }) => [sys.id, fields]));
  }

  return {
    ...cms,
    note,
    get,
    open,
    editIn,
    send,
    schedule,
    live,
    fix: async (id, fields) => cms.publish(await cms.edit(id, fields)),
    changes: async (id) => (await raw('GET', `/releases/${id}/changes`)).body.items,
    revert: async (id) => (await raw('POST', `/releases/${id}/revert`)).body.sys.id,
    resolve: (id, entryId, keep, place?) =>
      raw('POST', `/releases/${id}/resolutions`, { entity: link(entryId), keep, place }),
    actionStatus: async ({ sys }) =>
      (await raw('GET', `/scheduled_actions/${sys.id}?environment.sys.id=master`)).body,
  };
}

export async function noteBackend(options?) {
  const cms = await freshBackend(options);
  await addNoteModel(cms);
  return releasing(cms);
}
