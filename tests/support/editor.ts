import { randomUUID } from 'node:crypto';
import type { AssetProps, ContentFields, EntryProps } from 'contentful-management';
import type { Management } from '../../src/monomer/engine/management';
import { richDocument } from '../../src/monomer/engine/rich-text/build';

const locales = ['pt-BR', 'es', 'en'];

type Fields = Record<string, unknown>;

export function link({ sys }: { sys: { id: string; type?: string } }) {
  return { sys: { type: 'Link', linkType: sys.type ?? 'Entry', id: sys.id } };
}

/** A slug that no other test uses. */
export function freshSlug(word: string) {
  return `${word}-${randomUUID().slice(0, 8)}`;
}

/** Where the site serves an asset's file. */
export function pathOf({ fields }: AssetProps) {
  return `/assets/0${new URL(`http:${fields.file['pt-BR']!.url}`).pathname}`;
}

/** A value is the default locale's, unless it is an object keyed by locale. */
function byLocale(fields: Fields) {
  const isByLocale = (value: unknown) => locales.some((code) => code in Object(value));
  return Object.fromEntries(
    Object.entries(fields).map(([id, value]) => [
      id,
      isByLocale(value) ? value : { 'pt-BR': value },
    ]),
  );
}

/** Does what an editor of Quimora does, through the official client. */
export class Editor {
  constructor(readonly management: Management) {}

  draft(contentTypeId: string, fields: Fields) {
    return this.management.entry.create({ contentTypeId }, { fields: byLocale(fields) });
  }

  async publish(contentTypeId: string, fields: Fields) {
    return this.change(await this.draft(contentTypeId, fields));
  }

  /** The tests of a worker share a site, on which the oldest menu of a kind is the one that counts. */
  async removeMenus() {
    const { entry } = this.management;
    for (const { sys } of (await entry.getMany({ query: { content_type: 'navigation' } })).items) {
      if (sys.publishedVersion) await entry.unpublish({ entryId: sys.id });
      await entry.delete({ entryId: sys.id });
    }
  }

  /** Saves these fields over the entry's latest, and publishes it. */
  async change({ sys }: EntryProps, fields: Fields = {}) {
    const address = { entryId: sys.id };
    const latest = await this.management.entry.get(address);
    const changed = { ...latest, fields: { ...latest.fields, ...byLocale(fields) } };
    return this.management.entry.publish(
      address,
      await this.management.entry.update(address, changed),
    );
  }

  unpublish({ sys }: EntryProps) {
    return this.management.entry.unpublish({ entryId: sys.id });
  }

  async textBlock(text: string | object, fields: Fields = {}) {
    const richText = typeof text === 'string' ? richDocument(text) : text;
    const items = [link(await this.publish('textBlock', { richText }))];
    return this.publish('richTextContainer', { variant: 'plain text block', items, ...fields });
  }

  cardBlock(variant: string, cards: EntryProps[]) {
    return this.publish('cardContainer', { variant, title: variant, cards: cards.map(link) });
  }

  /** Publishes a page, and gives its path in the default locale. */
  async page(blocks: { sys: { id: string } }[], fields: Fields = {}) {
    const slug = freshSlug('page');
    const entry = await this.publish('page', {
      slug,
      title: slug,
      blocks: blocks.map(link),
      ...fields,
    });
    return Object.assign(entry, { path: `/${entry.fields.slug['pt-BR']}` });
  }

  /** Uploads a file and leaves it a draft. */
  async upload(fileName: string, contentType: string, bytes: Uint8Array, description?: string) {
    const { asset } = this.management;
    const file = await this.fileField(fileName, contentType, bytes);
    const texts = { title: { 'pt-BR': fileName }, description: { 'pt-BR': description ?? '' } };
    return asset.processForAllLocales({}, await asset.create({}, { fields: { ...texts, file } }));
  }

  /** Gives an asset another file, as a draft. */
  async replaceFile({ sys }: AssetProps, ...content: Parameters<Editor['fileField']>) {
    const { asset } = this.management;
    const address = { assetId: sys.id };
    const latest = await asset.get(address);
    const fields = { ...latest.fields, file: await this.fileField(...content) };
    return asset.processForAllLocales({}, await asset.update(address, { ...latest, fields }));
  }

  async fileField(fileName: string, contentType: string, bytes: Uint8Array) {
    const file = new Uint8Array(bytes).buffer;
    const uploaded = await this.management.upload.create({}, { file });
    return { 'pt-BR': { fileName, contentType, uploadFrom: link(uploaded) } };
  }

  async publishAsset({ sys }: { sys: { id: string } }) {
    const address = { assetId: sys.id };
    return this.management.asset.publish(address, await this.management.asset.get(address));
  }

  /** Changes a content type after the site was built. */
  async changeType(contentTypeId: string, change: (fields: Record<string, ContentFields>) => void) {
    const { contentType } = this.management;
    const type = await contentType.get({ contentTypeId });
    change(Object.fromEntries(type.fields.map((field) => [field.id, field])));
    await contentType.publish({ contentTypeId }, await contentType.update({ contentTypeId }, type));
  }
}
