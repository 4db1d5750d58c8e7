import { datedToday } from '../composer/blocks/dated-today';
import { copiesOf, readOriginals } from '../composer/blocks/duplicate';
import { createEntries, newId, type NewEntry } from '../composer/blocks/new-entries';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { entryRef, type Entity, type Fields, type Ref } from '../data/entities';
import { isTemplate, templatePrefix } from '../data/templates';
import { standsAlone } from '../store/parts';
import type { PageType } from './new-page';

/** Creates a page with its own copies of another's blocks. `fields` replace the page's in every language. */
export async function copyPage(studio: Studio, source: Ref, fields: Fields): Promise<Ref> {
  const [page, ...parts] = copiesOf(await readOriginals(studio, source));
  const own = { ...page, fields: { ...page.fields, ...fields }, standsAlone: true };
  const dated = (entry: NewEntry): NewEntry =>
    isTemplate(source) && standsAlone(entry.contentTypeId, studio.space)
      ? datedToday(entry, studio.space)
      : entry;
  await createEntries(studio, [own, ...parts].map(dated));
  return entryRef(page.id);
}

/** It is never published, so it stays outside the release that the editor works in. */
export async function saveTemplate(
  studio: Studio,
  source: Ref,
  { slugField, titleField }: PageType,
  name: string,
): Promise<Ref> {
  const originals = await readOriginals(studio, source);
  const [page, ...parts] = copiesOf(originals, templatePrefix + newId());
  const { [slugField]: slug, ...kept } = page.fields;
  const title = titleField ? { [titleField]: { [studio.space.defaultLocale]: name } } : {};
  const fields = { ...kept, ...title };
  await createEntries({ ...studio, api: studio.outside ?? studio.api }, [
    { ...page, fields },
    ...parts,
  ]);
  return entryRef(page.id);
}

export async function readTemplates(
  { api }: Studio,
  { id, slugField }: PageType,
): Promise<Entity[]> {
  const drafts = await readAll<Entity>(api, '/entries', {
    content_type: id,
    [`fields.${slugField}[exists]`]: false,
    'sys.archivedAt[exists]': false,
    order: 'sys.createdAt',
  });
  return drafts.filter(({ sys }) => isTemplate(sys));
}
