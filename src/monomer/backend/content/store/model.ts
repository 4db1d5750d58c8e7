import { LRUCache } from 'lru-cache';
import type { ContentType, Field } from '../../../shared/content-type';
import { contentTypeIdOf, type Content, type Locale, type Named } from '../resources';
import { assetType } from './asset-type';
import { oldestFirst } from './conditions';
import type { Records } from './records';

/** An environment's published content types, its locales and its tags. */
export class Model {
  readonly types: ReadonlyMap<string, ContentType>;
  readonly locales: ReadonlyMap<string, Locale>;
  readonly tags: ReadonlyMap<string, Named>;
  readonly defaultLocale: string;

  constructor(types: readonly ContentType[], locales: readonly Locale[], tags: readonly Named[]) {
    this.types = new Map(types.map((type) => [type.sys.id, type]));
    this.locales = new Map(locales.map((locale) => [locale.code, locale]));
    this.tags = new Map(tags.map((tag) => [tag.sys.id, tag]));
    this.defaultLocale = locales.find((locale) => locale.default)?.code ?? '';
  }

  static async read(records: Records): Promise<Model> {
    return new Model(
      await records.list('ContentType', { stage: 'published', order: oldestFirst }),
      await records.list('Locale'),
      await records.list('Tag'),
    );
  }

  typeOf(content: Content): ContentType {
    if (content.sys.type === 'Asset') return assetType;
    const type = this.types.get(contentTypeIdOf(content) ?? '');
    if (!type) throw new Error(`The content type of entry ${content.sys.id} is not published.`);
    return type;
  }

  /** A locale, then each that it falls back to. */
  fallbackChain(code: string): string[] {
    const chain = new Set([code]);
    for (const each of chain) chain.add(this.locales.get(each)?.fallbackCode ?? each);
    return [...chain];
  }

  /** The locales that a field is read from, in order. */
  localesOf(field: Field, code: string): string[] {
    return field.localized ? this.fallbackChain(code) : [this.defaultLocale];
  }

  /** An explicit null is a value, so it does not fall back. */
  fieldValue(content: Content, field: Field, code: string): unknown {
    const values = content.fields[field.id] ?? {};
    const locale = this.localesOf(field, code).find((each) => Object.hasOwn(values, each));
    return locale && values[locale];
  }
}

export class ModelCache {
  private readonly byEnvironment = new LRUCache<string, { revision: string; model: Model }>({
    max: 20,
  });

  async get(records: Records, revision: string): Promise<Model> {
    const cached = this.byEnvironment.get(records.environment);
    if (cached?.revision === revision) return cached.model;
    const model = await Model.read(records);
    this.byEnvironment.set(records.environment, { revision, model });
    return model;
  }
}
