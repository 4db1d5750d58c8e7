import { expect, test } from 'vitest';
import { renderToBody } from '../../../../tests/support/render';
import type { Entry } from '../content/types';
import { Registry } from './registry';
import { renderBlocks, type RenderContext } from './render';
import type { AnyBlock } from './types';

function entry(contentType: string, variant?: string, fields = {}): Entry {
  return {
    __typename: contentType,
    sys: { id: `${contentType}-id`, contentType },
    variant,
    ...fields,
  } as Entry;
}

function block(type: string, name: string, view: AnyBlock['view'], aliases?: string[]): AnyBlock {
  const variant = { id: `${type}-${name}`, label: name, fields: [], sample: entry(type), aliases };
  return { type, view, variants: { [name]: variant } };
}

function Broken(): never {
  throw new Error('broken');
}

const island = Object.assign(() => null, { $$typeof: Symbol.for('react.client.reference') });
const Island: (props: { slides: unknown }) => null = island;

const registry = new Registry({
  blocks: [
    block('hero', 'Big', ({ lead }) => (lead ? 'lead' : 'later'), ['Large']),
    block('hero', 'Plain', () => 'plain'),
    block('empty', 'default', () => null),
    block('throws', 'itself', Broken),
    block('throws', 'below', () => (
      <p>
        <Broken />
      </p>
    )),
    block('throws', 'in a prop', () => <Island slides={[{ content: <Broken /> }]} />),
    block('outer', 'default', ({ renderEntry }) => (
      <>outer {renderEntry(entry('throws', 'below'))}</>
    )),
  ],
  defaults: { hero: 'Plain' },
});

async function render(entries: Entry[], overrides: Partial<RenderContext> = {}) {
  const reports: string[] = [];
  const report = ({ entryId }: { entryId: string }) => reports.push(entryId);
  const blocks = renderBlocks(entries, {
    registry,
    locale: 'es',
    failureNotice: 'failed',
    report,
    ...overrides,
  });
  const body = await renderToBody(blocks.map(({ node }) => node));
  const shown = [...body.children].map(
    (root) => `${root.getAttribute('data-block')}: ${root.textContent}`,
  );
  return { shown, reports, blocks, body };
}

test.each(['Big', '  bIG ', 'large'])('the variant "%s" finds its block', async (variant) => {
  expect((await render([entry('hero', variant)])).shown).toEqual(['hero-Big: lead']);
});

test("an unknown variant takes its type's default", async () => {
  const { shown } = await render([entry('hero', 'Hologram')]);
  expect(shown).toEqual(['hero-Plain: plain']);
});

test('an unknown type is logged once, hidden from visitors and named to editors', async () => {
  const visitor = await render([entry('popup')]);
  expect(visitor.reports).toEqual(['popup-id']);
  expect(visitor.body.innerHTML).toBe('<div data-block="unknown" hidden=""></div>');

  const editor = await render([entry('popup')], {
    unknownNotice: ({ contentType }) => contentType,
  });
  expect(editor.body.innerHTML).toBe('<div data-block="unknown">popup</div>');
});

test.each(['itself', 'below', 'in a prop'])(
  'a view that throws %s loses only its block',
  async (variant) => {
    const { shown, reports } = await render([entry('throws', variant), entry('hero', 'Big')]);
    expect(shown).toEqual(['unknown: ', 'hero-Big: lead']);
    expect(reports).toEqual(['throws-id']);
  },
);

test('a nested block that throws leaves its container', async () => {
  expect((await render([entry('outer')])).shown).toEqual(['outer-default: outer ']);
});

test('a failed load shows the failure, not the view', async () => {
  const results = new Map([['hero-id', { failed: true } as const]]);
  expect((await render([entry('hero', 'Big')], { results })).shown).toEqual(['hero-Big: failed']);
});

test('the first block that shows anything leads the page', async () => {
  const hidden = entry('hero', 'Plain', { visibleLocales: ['en'] });
  const { shown } = await render([
    hidden,
    entry('empty'),
    entry('hero', 'Big'),
    entry('hero', 'Big'),
  ]);
  expect(shown).toEqual(['hero-Big: lead', 'hero-Big: later']);
});

test('a labelled block can be jumped to, whatever the editor typed as its anchor', async () => {
  const { blocks, body } = await render([
    entry('hero', 'Big', { anchorId: '#our team', anchorLabel: 'Team' }),
    entry('hero', 'Big', { anchorLabel: 'Story' }),
  ]);
  expect(blocks.map(({ anchors }) => anchors?.[0]?.id)).toEqual(['our-team', 'section-hero-id']);
  expect([...body.children].map(({ id }) => id)).toEqual(['our-team', 'section-hero-id']);
});

test('an alias may not shadow another variant', () => {
  const blocks = [block('hero', 'Big', () => null), block('hero', 'Huge', () => null, ['big'])];
  expect(() => new Registry({ blocks })).toThrow('Two blocks render "big" of hero.');
});

test('a variant finds empty the fields that it does without', async () => {
  const view: AnyBlock['view'] = (props) => JSON.stringify({ ...props.entry, sys: undefined });
  const bare = { ...block('note', 'Bare', view).variants.Bare!, without: ['link', 'cards'] };
  const own = new Registry({ blocks: [{ type: 'note', view, variants: { Bare: bare } }] });
  const stored = entry('note', 'Bare', { title: 'Kept', link: '/left-over', cards: [1] });
  const context = { registry: own, locale: 'en', failureNotice: null, report: () => {} };
  const body = await renderToBody(renderBlocks([stored], context).map(({ node }) => node));
  expect(JSON.parse(body.textContent)).toEqual({
    __typename: 'note',
    variant: 'Bare',
    title: 'Kept',
    cards: [],
  });
});
