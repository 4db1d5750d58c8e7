// The official MCP client, against the built site.
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import sharp from 'sharp';
import { newAccount, newToken } from '../support/accounts';
import { freshSlug, link } from '../support/editor';
import { confirm } from '../support/releasing';
import { expect, test } from '../support/studio';

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  async function ask(name: string, given = {}) {
    const { content, isError } = await client.callTool({ name, arguments: given });
    return { isError, text: content[0].text };
  }
  return {
    client,
    async call(name: string, given = {}) {
      const { isError, text } = await ask(name, given);
      expect(isError, text).toBeFalsy();
      return JSON.parse(text);
    },
    async refusal(name: string, given = {}) {
      const { isError, text } = await ask(name, given);
      expect(isError, text).toBe(true);
      return text;
    },
  };
}

const tokenFor = async ({ backend }, roles: string) =>
  newToken(backend, (await newAccount(backend, roles)).email, 'agent');

async function agentOf(site, roles = 'administrator') {
  const requestInit = { headers: { authorization: `Bearer ${await tokenFor(site, roles)}` } };
  return connect(
    new StreamableHTTPClientTransport(new URL('/api/mcp', site.origin), { requestInit }),
  );
}

async function picture({ editor }, name: string) {
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  return editor.publishAsset(await editor.upload(name, 'image/png', bytes, 'A square'));
}

test('a client that knows only what the tools say builds five blocks in three languages, which wait for a person @full', async ({
  site,
  page,
}) => {
  await picture(site, 'square.png');
  const { call } = await agentOf(site);
  const { locales, pageTypes } = await call('describe_model');
  const pageType = pageTypes.find(({ slugField }) => slugField);
  const { blocks: all } = await call('list_blocks');
  const isPlain = ({ fields, pageTypes: types }) =>
    types.includes(pageType.id) && fields.includes('title');
  const ids = [
    ...new Map(
      all
        .filter(isPlain)
        .toReversed()
        .map(({ type, id }) => [type, id]),
    ).values(),
  ].slice(-5);
  const { blocks: chosen } = await call('list_blocks', { ids });

  const word = freshSlug('word');
  const worded = (text: string) =>
    Object.fromEntries(locales.map(({ code }) => [code, `${text}-${code}`.toLowerCase()]));
  let count = 0;
  async function rewritten(fields, sample: object) {
    const values = {};
    for (const [id, value] of Object.entries(sample)) {
      const { kind, translated, rules = [] } = fields.find((each) => each.id === id);
      const isProse =
        translated &&
        /^(one line|text|rich)/.test(kind) &&
        !rules.some((rule) => rule.in ?? rule.regexp);
      const inner = async (each) => {
        if (!each.type) return each;
        const [described] = (await call('describe_model', { types: [each.type] })).types;
        return { ...each, fields: await rewritten(described.fields, each.fields) };
      };
      if (isProse) values[id] = worded(`${word}-${++count}`);
      else
        values[id] = Array.isArray(value)
          ? await Promise.all(value.map(inner))
          : await inner(value);
    }
    return values;
  }
  const blocks = [];
  for (const { id, fields, sample } of chosen)
    blocks.push({ block: id, fields: await rewritten(fields, sample) });
  const fields = { title: worded(word), [pageType.slugField]: worded(word) };
  const { id, release, paths } = await call('compose_page', { type: pageType.id, fields, blocks });
  expect(await call('check_release', { release })).toMatchObject({ ready: true, mustFix: [] });
  expect((await call('read_entry', { id })).fields.blocks).toHaveLength(5);

  const { url } = await call('get_preview_link', { release, locale: 'es' });
  expect(await (await fetch(url)).text()).toContain(`${word}-1-es`);
  for (const address of Object.values<string>(paths))
    expect((await site.get(address)).status).toBe(404);
  expect((await site.backend.management.entry.getMany({ query: { query: word } })).total).toBe(0);

  await page.goto(`/studio/releases/${release}`);
  await expect(page.getByText('Helper (Test administrator)')).toBeVisible();
  await confirm(page, 'Publish now');
  for (const { code } of locales) {
    await expect
      .poll(async () => (await site.get(paths[code])).html)
      .toContain(`${word}-1-${code.toLowerCase()}`);
    const { html } = await site.get(paths[code]);
    expect(html.match(/(?<=data-block=")[^"]+/g)).toEqual(ids);
  }
  expect((await call('list_releases')).releases).toMatchObject([
    { id: release, state: 'published' },
  ]);
});

test('a wrong call writes nothing, and says what would be right', async ({ site }) => {
  const { call, refusal } = await agentOf(site);
  const taken = await site.editor.page([]);
  const compose = (fields: object, ...blocks: object[]) =>
    refusal('compose_page', { fields: { title: 'A', slug: freshSlug('a'), ...fields }, blocks });
  const hero = (fields: object) => ({ block: 'hero-default', fields });
  const many = await compose(
    { title: { de: 'A' } },
    { block: 'hero', fields: {} },
    hero({ heading: 'A' }),
    hero({ title: 5 }),
  );
  for (const hint of [
    /blocks\[0\].*"hero-default"/,
    /blocks\[1\].fields.heading.*"title"/,
    /blocks\[2\].fields.title.*string/,
    /"de" is no locale.*"pt-BR"/,
  ]) {
    expect(many).toMatch(hint);
  }
  expect(await compose({ slug: taken.fields.slug['pt-BR'] })).toContain(
    'is already the address of',
  );
  expect(await compose({}, { type: 'heroBanner' })).toContain('<id from list_blocks>');
  expect(await compose({ slug: null })).toContain('"slug" is required');
  expect(
    await refusal('create_entry', { type: 'textBlock', fields: { richText: 'A ![b](c.png)' } }),
  ).toContain('"image" has no place');
  expect(await refusal('update_entry', { id: 'nothing', fields: {} })).toContain('search_content');
  expect((await call('list_releases')).releases).toEqual([]);
});

test("an agent reads no protected field, links no protected file, and writes into nobody else's release", async ({
  site,
}) => {
  const [secret, title] = [freshSlug('secret'), freshSlug('webinar')];
  const file = await picture(site, `${secret}.png`);
  await site.editor.draft('document', { files: [link(file)] });
  const { sys } = await site.editor.draft('mediaItem', {
    title,
    webinarUrl: `https://video.example/${secret}`,
  });
  const [{ call, refusal }, other] = [await agentOf(site), await agentOf(site)];

  expect((await call('search_content', { query: title })).results).toMatchObject([{ id: sys.id }]);
  for (const type of [undefined, 'picture'])
    expect((await call('search_content', { query: secret, type })).results).toEqual([]);
  expect(
    await refusal('update_entry', { id: sys.id, fields: { webinarUrl: 'https://a.example' } }),
  ).toContain('no such field');
  expect(await refusal('create_entry', { type: 'card', fields: { icon: file.sys.id } })).toContain(
    'no picture',
  );
  const { release } = await call('update_entry', { id: sys.id, fields: { title: { es: 'Otro' } } });
  const seen = [
    await call('read_entry', { id: sys.id }),
    await call('check_release', { release }),
    await call('describe_model', { types: ['mediaItem'] }),
  ];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${secret}|webinarUrl`));

  const { entry } = site.backend.management;
  const copy = await entry.get({ entryId: sys.id, releaseId: release });
  expect(copy.fields).toMatchObject({
    title: { 'pt-BR': title, es: 'Otro' },
    webinarUrl: { 'pt-BR': expect.stringContaining(secret) },
  });
  expect((await entry.get({ entryId: sys.id })).sys.version).toBe(sys.version);
  expect(
    await other.refusal('update_entry', { id: sys.id, release, fields: { title: 'A' } }),
  ).toContain('not an open release of yours');
});

test("monomer mcp serves the same tools, within its owner's roles", async ({ site }) => {
  const { sys } = await site.editor.publish('card', { title: 'Um' });
  const env = {
    MONOMER_TOKEN: await tokenFor(site, 'translator(es)'),
    PORT: new URL(site.origin).port,
    DATA_DIR: site.backend.dataDir,
  };
  const args = [path.resolve('scripts/monomer.mjs'), 'mcp'];
  const { client, call, refusal } = await connect(
    new StdioClientTransport({ command: process.execPath, args, env }),
  );
  try {
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('list_blocks');
    expect(
      await refusal('update_entry', { id: sys.id, fields: { title: { en: 'One' } } }),
    ).toContain('translate into "es"');
    await call('update_entry', { id: sys.id, fields: { title: { es: 'Uno' } } });
    expect((await call('read_entry', { id: sys.id })).fields.title).toEqual({
      'pt-BR': 'Um',
      es: 'Uno',
    });
  } finally {
    await client.close();
  }
});
