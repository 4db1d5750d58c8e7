// Samples have the shape that views read. This turns one back into what the CMS stores.
import { z } from 'zod';
import { fieldValue, isEntry, type Entry } from '../../../engine/content/types';
import { conventionalFields } from '../../../engine/site-config';
import { linkTypeOf, type Field } from '../../../shared/content-type';
import { fieldName } from '../../../shared/graphql-names';
import { isRecord, listOf } from '../../../shared/values/json';
import type { Studio } from '../../context';
import { entryRef, linkTo, refsIn, type Ref } from '../../data/entities';
import type { StudioVariant } from '../../../engine/blocks/studio-variants';
import { standsAlone } from '../../store/parts';
import { datedToday } from './dated-today';
import { createEntries, newId, type NewEntry } from './new-entries';
import { relink } from './relink';
import { StandIns } from './stand-ins';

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
  private readonly standIns: StandIns;

  constructor(
    private readonly studio: Studio,
    private readonly provideFile: ProvideFile,
  ) {
    this.standIns = new StandIns(studio);
  }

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
        const value = await this.value(field, fieldValue(sample, fieldName(field.id)), sample);
        return value === undefined ? [] : [[field.id, { [space.defaultLocale]: value }] as const];
      }),
    );
    const fields = Object.fromEntries(values.flat());
    this.entries.push(datedToday({ id, contentTypeId, fields }, space));
    return entryRef(id);
  }

  private async value(field: Field, value: unknown, owner: Entry): Promise<unknown> {
    if (value === undefined || value === null) return undefined;
    if (field.type === 'RichText') return this.richText(value, owner);
    if (field.type !== 'Array')
      return linkTypeOf(field) ? this.link(value, owner) : storedText(value);
    const items = linkTypeOf(field)
      ? (await Promise.all(listOf(value).map((item) => this.link(item, owner)))).filter(Boolean)
      : listOf(value);
    return items.length > 0 ? items : undefined;
  }

  private async link(target: unknown, owner: Entry): Promise<unknown> {
    const ref = await this.target(target, owner);
    return ref && linkTo(ref);
  }

  private async target(target: unknown, owner: Entry): Promise<Ref | undefined> {
    if (isEntry(target)) {
      const isAlone = ({ sys }: Entry): boolean => standsAlone(sys.contentType, this.studio.space);
      if (!isAlone(target)) return this.entry(target);
      // A carousel may start with any products, but an article must not be filed under any term.
      return isAlone(owner) ? undefined : this.standIns.take(target);
    }
    const file = sampleFile.parse(target);
    const asset = this.files.get(file.sys.id) ?? this.provideFile(file);
    this.files.set(file.sys.id, asset);
    return asset;
  }

  private async richText(value: unknown, owner: Entry): Promise<unknown> {
    const { json, entries, assets } = isRecord(value) ? value : {};
    const targets = [entries, assets].filter(isRecord).flatMap((byId) => Object.entries(byId));
    const ids = await Promise.all(
      targets.map(async ([id, target]) => [id, (await this.target(target, owner))?.id] as const),
    );
    const newIds = new Map(ids);
    const isUnfilled = ({ id }: Ref): boolean => newIds.has(id) && !newIds.get(id);
    return relink(withoutNodes(json, isUnfilled), ({ id }) => newIds.get(id));
  }
}

/** Rich text without the nodes that embed or link to some targets. */
function withoutNodes(node: unknown, isDropped: (target: Ref) => boolean): unknown {
  if (!isRecord(node) || !Array.isArray(node.content)) return node;
  const kept = listOf(node.content).filter(
    (child) => !(isRecord(child) && refsIn(child.data).some(isDropped)),
  );
  return { ...node, content: kept.map((child) => withoutNodes(child, isDropped)) };
}

/** A lone paragraph with no markup is stored as an editor would type it. */
export function storedText(value: unknown): unknown {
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
