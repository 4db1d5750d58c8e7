import type { Page } from '@playwright/test';
import type { ContentFields, EntryProps } from 'contentful-management';
import { expect, test as base } from './studio';

export { expect };

const link = { type: 'Link', linkType: 'Entry', validations: [{ linkContentType: ['specimen'] }] };
const picture = {
  type: 'Link',
  linkType: 'Asset',
  validations: [{ linkMimetypeGroup: ['image'] }],
};
const allowedResources = [
  {
    type: 'Contentful:Entry',
    source: 'crn:contentful:::content:spaces/other',
    contentTypes: ['a'],
  },
];

/** A field of every kind. Each is labelled with its id. */
const fields = Object.entries({
  name: { type: 'Symbol', localized: true, required: true, validations: [{ size: { max: 40 } }] },
  notes: { type: 'Text' },
  description: { type: 'Text' },
  body: { type: 'RichText', localized: true },
  brief: { type: 'RichText', validations: [{ enabledNodeTypes: [] }, { enabledMarks: ['bold'] }] },
  count: { type: 'Integer' },
  weight: { type: 'Number' },
  grade: { type: 'Integer', validations: [{ in: [1, 2] }] },
  isPure: { type: 'Boolean' },
  madeAt: { type: 'Date' },
  tags: { type: 'Array', items: { type: 'Symbol' } },
  uses: { type: 'Array', items: { type: 'Symbol', validations: [{ in: ['paint', 'soap'] }] } },
  extra: { type: 'Object' },
  place: { type: 'Location' },
  source: { type: 'ResourceLink', allowedResources },
  parent: link,
  parts: { type: 'Array', items: link },
  pair: { type: 'Array', items: link, validations: [{ size: { max: 2 } }] },
  photo: picture,
  batch: { type: 'Symbol', disabled: true },
  retired: { type: 'Symbol', omitted: true },
}).map(([id, field]) => ({ id, name: id, ...field }) as ContentFields);

export function fieldOf(page: Page, id: string) {
  return page.locator(`[data-field="${id}"]`).first();
}

export function inputOf(page: Page, id: string) {
  return page.getByRole('textbox', { name: id, exact: true });
}

interface Form {
  entry: EntryProps;
  /** All that the server holds now. */
  fields: () => Promise<EntryProps['fields']>;
  /** Waits until the server holds this value. */
  saved: (field: string, value: unknown, locale?: string) => Promise<void>;
}

type OpenForm = (
  values?: Record<string, unknown>,
  options?: { type?: string; locale?: string },
) => Promise<Form>;

/** `openForm` makes an entry, a "specimen" unless told otherwise, and opens it in the Studio. */
export const test = base.extend<{ openForm: OpenForm }, { specimenType: unknown }>({
  specimenType: [
    async ({ site }, provide) => {
      const { contentType } = site.backend.management;
      const address = { contentTypeId: 'specimen' };
      const type = await contentType.createWithId(address, {
        name: 'Specimen',
        displayField: 'name',
        fields,
      });
      await provide(await contentType.publish(address, type));
    },
    { scope: 'worker', auto: true },
  ],
  openForm: ({ page, site }, provide) =>
    provide(async (values = {}, { type = 'specimen', locale = 'pt-BR' } = {}) => {
      const entry = await site.editor.draft(type, values);
      const read = async () =>
        (await site.backend.management.entry.get({ entryId: entry.sys.id })).fields;
      await page.goto(`/studio/entries/${entry.sys.id}?locale=${locale}`);
      return {
        entry,
        fields: read,
        saved: (field, value, code = 'pt-BR') =>
          expect.poll(async () => (await read())[field]?.[code]).toEqual(value),
      };
    }),
});
