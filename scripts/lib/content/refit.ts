// Fits entries to a model that an edited migration has changed under them.
import { contentTypeIdOf, type Fields } from '../../../src/monomer/backend/content/resources';
import type { ContentType, Field } from '../../../src/monomer/shared/content-type';
import { valueProblems } from '../../../src/monomer/shared/values/shape';
import { isEntry, keyOf, withFields, type Item } from './bundle';
import type { Aside } from './dev-history';

export interface ModelChange {
  before: readonly ContentType[];
  after: readonly ContentType[];
}

function fieldsOf(types: readonly ContentType[], id: string | undefined): Field[] | undefined {
  return types.find(({ sys }) => sys.id === id)?.fields;
}

/** A new field of the same kind, in the place of one that is gone, is that one renamed. */
function renames(before: readonly Field[], after: readonly Field[]): Map<string, string> {
  const lacks = (fields: readonly Field[], { id }: Field): boolean =>
    !fields.some((each) => each.id === id);
  const kind = ({ type, linkType, items }: Field): string =>
    String([type, linkType, items?.type, items?.linkType]);
  return new Map(
    before.flatMap((old, index) => {
      const now = after[index];
      const isRenamed = now && lacks(after, old) && lacks(before, now) && kind(old) === kind(now);
      return isRenamed ? [[old.id, now.id]] : [];
    }),
  );
}

/** `migrated` is what the new migrations made of the items, from which new fields are filled. */
export function refit(
  items: readonly Item[],
  migrated: ReadonlyMap<string, Item>,
  model: ModelChange,
  earlier: Aside,
): { items: Item[]; aside: Aside } {
  const aside: Aside = { items: [], values: { ...earlier.values } };
  const keys = new Set(items.map(keyOf));
  const returning = earlier.items.filter((item) => !keys.has(keyOf(item)));
  const fitted = [...items, ...returning].flatMap((item) => {
    if (!isEntry(item)) return item;
    const typeId = contentTypeIdOf(item.draft);
    const [before = [], after] = [fieldsOf(model.before, typeId), fieldsOf(model.after, typeId)];
    if (!after) {
      aside.items.push(item);
      return [];
    }
    const names = renames(before, after);
    return withFields(item, ({ fields }, stage) => {
      const place = `${stage} ${keyOf(item)}`;
      const made = migrated.get(keyOf(item));
      const filled = Object.entries((made?.[stage] ?? made?.draft)?.fields ?? {}).filter(
        ([id]) => !before.some((field) => field.id === id),
      );
      const own = Object.entries(fields).map(
        ([id, values]) => [names.get(id) ?? id, values] as const,
      );
      const kept: Fields = {};
      Reflect.deleteProperty(aside.values, place);
      for (const [id, values] of [
        ...filled,
        ...Object.entries(earlier.values[place] ?? {}),
        ...own,
      ]) {
        const field = after.find((each) => each.id === id);
        const fits = (value: unknown): boolean =>
          field !== undefined && (value === null || valueProblems(field, value, []).length === 0);
        if (Object.values(values).every(fits)) kept[id] = values;
        else (aside.values[place] ??= {})[id] = values;
      }
      return kept;
    });
  });
  return { items: fitted, aside };
}
