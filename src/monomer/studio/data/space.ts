import type { EditorInterfaceProps, LocaleProps } from 'contentful-management';
import { withStoredTypes } from '../../engine/routing/entry-paths';
import { conventionalFields, soleVariant } from '../../engine/site-config';
import type { ContentType, Field } from '../../shared/content-type';
import { ledgerType } from '../../shared/ledger-type';
import type { StudioVariant } from '../../engine/blocks/studio-variants';
import type { StudioManifest } from '../manifest';
import { readAll, type Api } from './api';
import { contentTypeIdOf, type Entity, type Fields } from './entities';
import { helpOf, namedType, sayer, type ModelNames } from './model-names';

export type Control = NonNullable<EditorInterfaceProps['controls']>[number];

/** An entry or asset with the values to read: those of the server, or those being edited. */
export interface Readable {
  entity: Entity;
  fields: Fields;
}

export function readable(entity: Entity): Readable {
  return { entity, fields: entity.fields ?? {} };
}

/** The content model and locales of the environment, and the site's blocks. */
export class Space {
  readonly defaultLocale: string;
  readonly manifest: StudioManifest;

  constructor(
    manifest: StudioManifest,
    readonly contentTypes: readonly ContentType[],
    /** The default locale comes first. */
    readonly locales: readonly LocaleProps[],
    private readonly editorInterfaces: readonly EditorInterfaceProps[],
  ) {
    this.manifest = { ...manifest, site: withStoredTypes(manifest.site, contentTypes) };
    this.defaultLocale = locales[0]?.code ?? manifest.site.locales[0].code;
  }

  get origin(): string {
    return this.manifest.origin ?? location.origin;
  }

  withTypes(change: (type: ContentType) => ContentType): Space {
    return new Space(
      this.manifest,
      this.contentTypes.map(change),
      this.locales,
      this.editorInterfaces,
    );
  }

  /** The same, with the names and help in an editor's language. */
  withNames(names: ModelNames): Space {
    const say = sayer(names);
    const variants = this.manifest.variants.map((each) => ({ ...each, label: say(each.label) }));
    const helped = (control: Control): Control => {
      const help = helpOf(control);
      return help
        ? { ...control, settings: { ...control.settings, helpText: say(help) } }
        : control;
    };
    return new Space(
      { ...this.manifest, variants },
      this.contentTypes.map((type) => namedType(type, say)),
      this.locales,
      this.editorInterfaces.map((each) => ({ ...each, controls: each.controls?.map(helped) })),
    );
  }

  typeById(id: string | undefined): ContentType | undefined {
    return this.contentTypes.find(({ sys }) => sys.id === id);
  }

  typeOf(entity: Entity): ContentType | undefined {
    return this.typeById(contentTypeIdOf(entity));
  }

  /** Whether the site gives this entry an address, and so the composer. */
  isPage(entity: Entity): boolean {
    return (contentTypeIdOf(entity) ?? '') in this.manifest.site.routes;
  }

  /** The widget and help text that the model gives a field. */
  controlOf(type: ContentType, field: Field): Control | undefined {
    return this.editorInterfaces
      .find(({ sys }) => sys.contentType.sys.id === type.sys.id)
      ?.controls?.find(({ fieldId }) => fieldId === field.id);
  }

  /** Where a field keeps its value while the editor works in `locale`. */
  storageLocale(field: Field, locale: string): string {
    return field.localized ? locale : this.defaultLocale;
  }

  /** What visitors of a locale get: its own value, else the first along its fallbacks. */
  valueOf({ entity, fields }: Readable, fieldId: string, locale = this.defaultLocale): unknown {
    const field = this.typeOf(entity)?.fields.find(({ id }) => id === fieldId);
    const seen = new Set<string>();
    let code: string | null | undefined = field ? this.storageLocale(field, locale) : locale;
    while (code && !seen.has(code)) {
      const value = fields[fieldId]?.[code];
      if (value !== undefined && value !== null) return value;
      seen.add(code);
      code = this.locales.find((each) => each.code === code)?.fallbackCode;
    }
    return undefined;
  }

  /** Its display field, or an asset's title; nothing if that is empty. */
  titleOf(item: Readable, locale?: string): string | undefined {
    const title = this.valueOf(item, this.typeOf(item.entity)?.displayField ?? 'title', locale);
    return typeof title === 'string' && title.trim() ? title : undefined;
  }

  /** The registered variant that an entry names, if the site has a block for it. */
  variantOf(item: Readable): StudioVariant | undefined {
    return this.variantNamed(item, this.valueOf(item, conventionalFields.variant));
  }

  /** The variant that the item would be with this value in its variant field. */
  variantNamed(item: Readable, stored: unknown): StudioVariant | undefined {
    const name = (typeof stored === 'string' ? stored : soleVariant).trim().toLowerCase();
    return this.manifest.variants.find(
      (variant) =>
        variant.type === contentTypeIdOf(item.entity) &&
        [variant.name, ...variant.aliases].some((each) => each.toLowerCase() === name),
    );
  }
}

export async function loadSpace(api: Api, manifest: StudioManifest): Promise<Space> {
  const [types, locales, editorInterfaces] = await Promise.all([
    readAll<ContentType>(api, '/public/content_types'),
    readAll<LocaleProps>(api, '/locales'),
    api<{ items: EditorInterfaceProps[] }>('/editor_interfaces'),
  ]);
  return new Space(
    manifest,
    types.filter(({ sys }) => sys.id !== ledgerType),
    locales.toSorted((one, other) => Number(other.default) - Number(one.default)),
    editorInterfaces.items,
  );
}
