import { fieldValue, type Entry } from '../../../engine/content/types';
import { fieldName } from '../../../shared/graphql-names';
import type { Studio } from '../../context';
import { refOf, type Entity, type Page, type Ref } from '../../data/entities';

/** More than any sample shows of one kind. */
const candidates = 24;

/** Gives published entries in place of a sample's products and articles, which are never created. */
export class StandIns {
  private readonly lists = new Map<string, Promise<Entity[]>>();

  constructor(private readonly studio: Studio) {}

  /** The newest one of the sample's kind that was not given yet, if there is one. */
  async take(sample: Entry): Promise<Ref | undefined> {
    const query = {
      content_type: sample.sys.contentType,
      ...this.kindOf(sample),
      select: 'sys',
      order: '-sys.createdAt',
      limit: candidates,
    };
    const key = JSON.stringify(query);
    const list =
      this.lists.get(key) ??
      this.studio.api<Page<Entity>>('/public/entries', { query }).then(({ items }) => items);
    this.lists.set(key, list);
    const entry = (await list).shift();
    return entry && refOf(entry);
  }

  /** The first field with a fixed choice tells a video from a podcast. */
  private kindOf(sample: Entry): Record<string, string> {
    const field = this.studio.space
      .typeById(sample.sys.contentType)
      ?.fields.find(({ validations }) => validations?.some((rule) => rule.in));
    const value = field && fieldValue(sample, fieldName(field.id));
    return field && typeof value === 'string' ? { [`fields.${field.id}`]: value } : {};
  }
}
