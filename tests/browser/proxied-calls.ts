// A request that would succeed for each kind of call in the access table, on content of its own.
import { pageWebhook } from '../../scripts/lib/prepare-content';
import { link } from '../support/editor';
import type { startOwnSite } from '../support/own-site';
import type { proxiedCalls } from './access-table';

type Request = [route: string, body?: object | string, headers?: Record<string, string>];

const at = ({ sys }) => ({ 'x-contentful-version': String(sys.version) });
const versioned = (entity) => ({ sys: { ...link(entity).sys, version: entity.sys.version } });
const tomorrow = () => ({ datetime: new Date(Date.now() + 86_400_000).toISOString() });
const title = { 'pt-BR': 'Um', en: 'One' };
const ownWebhook = `${pageWebhook.id}-master`;
const idleWebhook = { url: 'http://127.0.0.1/', topics: ['Entry.publish'], active: false };

export function proxiedRequests({ editor, backend }: Awaited<ReturnType<typeof startOwnSite>>) {
  const { management } = backend;
  const card = () => editor.draft('card', { title });
  const banner = () => editor.draft('heroBanner', { variant: 'default banner', title });
  const live = () => editor.publish('card', { title });
  const retired = async () => editor.unpublish(await live());
  const named = (entries: object[]) => ({
    sys: { type: 'Release', schemaVersion: 'Release.v2' },
    title: 'Test',
    entities: { items: entries.map((entry) => ({ entity: link(entry), action: 'publish' })) },
  });
  const releaseOf = async (entry) => management.release.create({}, named([await entry]));
  const listOf = (...entries) => ({
    title: 'List',
    entities: { sys: { type: 'Array' }, items: entries.map((entry) => link(entry)) },
  });
  const schedule = (entry, action = 'publish') =>
    management.scheduledActions.create(
      {},
      {
        entity: link(entry),
        action,
        scheduledFor: tomorrow(),
        environment: link({ sys: { id: 'master', type: 'Environment' } }),
      },
    );

  const on =
    (made: () => Promise<object>, request: (made) => Request | Promise<Request>) => async () =>
      request(await made());
  const change = (entry, values: object, base = ''): Request => [
    `PUT ${base}/entries/${entry.sys.id}`,
    { fields: { ...entry.fields, title: values } },
    at(entry),
  ];
  const inRelease = (request: (copy, base: string) => Request) =>
    on(live, async (entry) => {
      const { sys } = await releaseOf(entry);
      const copy = await management.entry.get({ entryId: entry.sys.id, releaseId: sys.id });
      return request(copy, `/releases/${sys.id}`);
    });
  const create = (type: string) => async (): Promise<Request> => [
    'POST /entries',
    { fields: {} },
    { 'x-contentful-content-type': type },
  ];
  const publish = (entry): Request => [
    `PUT /entries/${entry.sys.id}/published`,
    undefined,
    at(entry),
  ];
  const bulk = (action: string, items: object[]): Request => [
    `POST /bulk_actions/${action}`,
    { entities: { items } },
  ];
  const ofRelease = (made, request: (path: string, release) => Request) =>
    on(
      () => releaseOf(made()),
      (release) => request(`/releases/${release.sys.id}`, release),
    );
  const approve = (path: string): Request => [
    `POST ${path}/reviews`,
    { says: 'approves', revision: 1 },
  ];
  const publishRelease = (path: string, release): Request => [
    `PUT ${path}/published`,
    undefined,
    at(release),
  ];
  const later = (_path: string, entity): Request => [
    'POST /scheduled_actions',
    { entity: versioned(entity), action: 'publish', scheduledFor: tomorrow() },
  ];
  const trashed = async () => {
    const { sys } = await card();
    await management.entry.delete({ entryId: sys.id });
    const path = `/spaces/local/trash?item=Entry:${sys.id}`;
    const headers = { authorization: `Bearer ${backend.tokens.management}` };
    return (await (await fetch(backend.origin + path, { headers })).json()).items[0];
  };
  const tagName = () => `tag-${crypto.randomUUID()}`;
  const spanish = { ...title, es: 'Uno' };

  const requests: Record<keyof typeof proxiedCalls, () => Promise<Request>> = {
    'read entries': async () => ['GET /entries?limit=1'],
    'read a release': ofRelease(card, (path) => [`GET ${path}/changes`]),
    comment: on(card, ({ sys }) => [`POST /entries/${sys.id}/comments`, { body: 'Why?' }]),
    validate: on(card, (entry) => bulk('validate', [link(entry)])),
    'ask for a review': ofRelease(card, (path) => [
      `POST ${path}/reviews`,
      { says: 'asks', of: { id: 'a', name: 'A' }, revision: 1 },
    ]),
    search: async () => ['GET /search?query=um'],
    'make a tag': async () => [`PUT /tags/${tagName()}`, { name: tagName() }],
    'rename a tag': on(
      () =>
        management.tag.createWithId(
          { tagId: tagName() },
          { name: tagName(), sys: { visibility: 'private' } },
        ),
      (tag) => [`PUT /tags/${tag.sys.id}`, { name: tagName() }, at(tag)],
    ),
    'read the trash': async () => ['GET /trash'],
    'restore a card from the trash': on(trashed, ({ sys }) => [`POST /trash/${sys.id}/restore`]),
    'delete a card from the trash': on(trashed, ({ sys }) => [`DELETE /trash/${sys.id}`]),
    'create a banner': create('heroBanner'),
    'create a card': create('card'),
    'change a banner': on(banner, (entry) => change(entry, { ...title, 'pt-BR': 'Dois' })),
    'change a card': on(card, (entry) => change(entry, { ...title, 'pt-BR': 'Dois' })),
    'change a card in a release': inRelease((copy, base) =>
      change(copy, { ...title, 'pt-BR': 'Dois' }, base),
    ),
    'translate a card into Spanish': on(card, (entry) => change(entry, spanish)),
    'translate a card into Spanish in a release': inRelease((copy, base) =>
      change(copy, spanish, base),
    ),
    'translate a card into English': on(card, (entry) => change(entry, { ...title, en: 'A' })),
    'translate a card, and empty its other languages': on(card, (entry) =>
      change(entry, { es: 'Uno' }),
    ),
    'upload a file': async () => ['POST /uploads', 'Some words', { 'content-type': 'text/plain' }],
    'create an asset': async () => ['POST /assets', { fields: {} }],
    'delete a card that was never published': on(card, ({ sys }) => [`DELETE /entries/${sys.id}`]),
    'delete a card that was published once': on(retired, ({ sys }) => [
      `DELETE /entries/${sys.id}`,
    ]),
    'archive a card that was published once': on(retired, ({ sys }) => [
      `PUT /entries/${sys.id}/archived`,
    ]),
    'publish a banner': on(banner, publish),
    'publish a card': on(card, publish),
    'publish one language of a card': on(live, (entry) => [
      `PUT /entries/${entry.sys.id}/published`,
      { add: { fields: { '*': ['es'] } } },
      at(entry),
    ]),
    'unpublish a card': on(live, ({ sys }) => [`DELETE /entries/${sys.id}/published`]),
    'publish a banner in bulk': on(banner, (entry) => bulk('publish', [versioned(entry)])),
    'publish a banner and a card in bulk': async () =>
      bulk('publish', [await banner(), await card()].map(versioned)),
    'publish a card in bulk, behind the link of a banner': async () =>
      bulk('publish', [{ ...versioned(await card()), entity: versioned(await banner()) }]),
    'unpublish a card in bulk': on(live, (entry) => [
      'POST /bulk_actions',
      { action: 'unpublish', entities: [{ entity: link(entry) }] },
    ]),
    'schedule a card': on(card, (entry) => later('', entry)),
    'cancel the schedule of a card': on(card, async (entry) => [
      `DELETE /scheduled_actions/${(await schedule(entry)).sys.id}`,
    ]),
    'change a card that a schedule will send as it is': on(card, async (entry) => {
      await schedule(entry);
      return change(entry, spanish);
    }),
    'change a card that a scheduled list names': on(card, async (entry) => {
      await schedule(await management.release.create({}, listOf(entry)));
      return change(entry, spanish);
    }),
    'add a card to a list that will be unpublished': on(card, async (entry) => {
      const release = await management.release.create({}, listOf(entry));
      await schedule(release, 'unpublish');
      return [`PUT /releases/${release.sys.id}`, listOf(entry, await card()), at(release)];
    }),
    'pass a release of a card off as a schedule': on(card, (entry) => [
      'POST /releases',
      { ...named([entry]), metadata: { schedules: entry.sys.id } },
    ]),
    'begin a release': async () => ['POST /releases', named([])],
    'propose to unpublish a card': inRelease(({ sys }, base) => [
      `DELETE ${base}/entries/${sys.id}/published`,
    ]),
    'take a card out of a release': inRelease(({ sys }, base) => [
      `DELETE ${base}/entries/${sys.id}`,
    ]),
    'move drafts into a release': ofRelease(card, (path) => [`POST ${path}/take_over`]),
    'approve a release of a banner': ofRelease(banner, approve),
    'approve a release of a card': ofRelease(card, approve),
    'publish a release of a banner': ofRelease(banner, publishRelease),
    'publish a release of a card': ofRelease(card, publishRelease),
    'schedule a release of a banner': ofRelease(banner, later),
    'schedule a release of a card': ofRelease(card, later),
    'delete a release of someone else': ofRelease(card, (path) => [`DELETE ${path}`]),
    'change the model': async () => ['PUT /content_types/other', { name: 'Other', fields: [] }],
    'read the API keys': async () => ['GET /developers/api_keys'],
    'make an API key': async () => ['POST /developers/api_keys', { name: 'App' }],
    'make a webhook': async () => ['POST /developers/webhook_definitions', idleWebhook],
    "read a webhook's log": async () => [`GET /developers/webhooks/${ownWebhook}/calls`],
    "delete the site's own webhook": async () => [
      `DELETE /developers/webhook_definitions/${ownWebhook}`,
    ],
    "pass a webhook off as the site's own": async () => [
      'POST /developers/webhook_definitions',
      { ...idleWebhook, siteOf: 'master' },
    ],
    'replace the signing secret': async () => [
      'PUT /developers/webhook_settings/signing_secret',
      { value: 'x'.repeat(64) },
    ],
    'explore GraphQL': async () => ['POST /developers/graphql', { query: '{ __typename }' }],
  };
  return requests;
}
