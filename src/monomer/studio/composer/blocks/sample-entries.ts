// Samples have the shape that views read. This turns one back into what the CMS stores.
import { z } from 'zod';
import { fieldValue, isEntry, type Entry } from '../../../engine/content/types';
import { conventionalFields } from '../../../engine/site-config';
import { linkTypeOf, type Field } from '../../../shared/content-type';
import { fieldName } from '../../../shared/graphql-names';
import { isRecord, listOf } from '../../../shared/values/json';
import type { Studio } from '../../context';
import { entryRef, linkTo, type Ref } from '../../data/entities';
import type { StudioVariant } from '../../../engine/blocks/studio-variants';
import { createEntries, newId, type NewEntry } from './new-entries';
import { relink } from './relink';

const sampleFile = z.object({
  sys: z.object({ id: z.string() }),
  url: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
});

const html = z.object({ html: z.string(), text: z.string() });

export type SampleFile = z.infer<typeof sampleFile>;

/** Gives the asset that holds a sample's file. */
export type ProvideFile = (file: SampleFile) => Promise<Ref>;

class Conversion {
  readonly entries: NewEntry[] = [];
  private readonly ids = new Map<string, string>();
  private readonly files = new Map<string, Promise<Ref>>();

  constructor(
    private readonly studio: Studio,
    private readonly provideFile: ProvideFile,
  ) {}

  async entry(sample: Entry): Promise<Ref> {
    const known = this.ids.get(sample.sys.id);
    if (known) return entryRef(known);
    const id = newId();
    this.ids.set(sample.sys.id, id);

    const { space } = this.studio;
    const contentTypeId = sample.sys.contentType;
    const type = space.typeById(contentTypeId);
    if (!type) throw new Error(`The content model has no type "${contentTypeId}".`);
    const values = await Promise.all(
      type.fields.map(async (field) => {
        const value = await this.value(field, fieldValue(sample, fieldName(field.id)));
        return value === undefined ? [] : [[field.id, { [space.defaultLocale]: value }] as const];
      }),
    );
    this.entries.push({ id, contentTypeId, fields: Object.fromEntries(values.flat()) });
    return entryRef(id);
  }

  private async value(field: Field, value: unknown): Promise<unknown> {
    if (value === undefined || value === null) return undefined;
    if (field.type === 'RichText') return this.richText(value);
    if (field.type !== 'Array') return linkTypeOf(field) ? this.link(value) : storedText(value);
    const items = listOf(value);
    if (items.length === 0) return undefined;
    return linkTypeOf(field) ? Promise.all(items.map((item) => this.link(item))) : items;
  }

  private async link(target: unknown): Promise<unknown> {
    return linkTo(await this.target(target));
  }

  private target(target: unknown): Promise<Ref> {
    if (isEntry(target)) return this.entry(target);
    const file = sampleFile.parse(target);
    const asset = this.files.get(file.sys.id) ?? this.provideFile(file);
    this.files.set(file.sys.id, asset);
    return asset;
  }

  private async richText(value: unknown): Promise<unknown> {
    const { json, entries, assets } = isRecord(value) ? value : {};
    const targets = [entries, assets].filter(isRecord).flatMap((byId) => Object.entries(byId));
    const ids = await Promise.all(
      targets.map(async ([id, target]) => [id, (await this.target(target)).id] as const),
    );
    const newIds = new Map(ids);
    return relink(json, ({ id }) => newIds.get(id));
  }
}

/** A lone paragraph with no markup is stored as an editor would type it. */
function storedText(value: unknown): unknown {
  const markup = html.safeParse(value).data;
  if (!markup) return value;
  return markup.html === `<p>${markup.text}</p>` ? markup.text : markup.html;
}

/** Creates a block as a draft, with its sample content in the default locale. */
export async function createSample(
  studio: Studio,
  { sample, name }: StudioVariant,
  provideFile: ProvideFile,
): Promise<Ref> {
  const conversion = new Conversion(studio, provideFile);
  const named = { ...sample, [conventionalFields.variant]: name };
  const block = await conversion.entry(named);
  await createEntries(studio, conversion.entries);
  return block;
}
