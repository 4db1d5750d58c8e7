import { publishProblems } from '../../../shared/values/publish-rules';
import { refuseIfAny } from '../errors';
import { fileOf } from '../file-addresses';
import type { Content } from '../resources';
import type { Scope } from '../service';
import { among, fieldSubject, withIds, withParent } from '../store/conditions';
import { matches } from './patterns';

/** Throws with every validation of its content type that an entry fails. */
export async function checkEntry({ model, records }: Scope, entry: Content): Promise<void> {
  const type = model.typeOf(entry);
  const problems = await publishProblems(entry.fields, type, {
    locales: [...model.locales.values()].map((locale) =>
      entry.sys.withheldLocales?.includes(locale.code) ? { ...locale, optional: true } : locale,
    ),
    defaultLocale: model.defaultLocale,
    matches,
    async find(linkType, ids) {
      const found = await records.list(linkType, { where: withIds(ids) });
      return new Map(found.map((content) => [content.sys.id, content]));
    },
    async holderOf({ field, locale, value }) {
      const same = among(fieldSubject(field, [locale]), [value]);
      const where = { all: [withParent(type.sys.id), same, { not: withIds([entry.sys.id]) }] };
      return (await records.ids('Entry', { stage: 'published', where }))[0];
    },
  });
  const isOnlyLinks = problems.every(({ name }) => name === 'notResolvable');
  refuseIfAny(problems, isOnlyLinks ? 'UnresolvedLinks' : 'InvalidEntry');
}

/** An asset needs a file, and each of its files must have been processed. */
export function checkAsset(asset: Content): void {
  const files = Object.entries(asset.fields.file ?? {}).filter(([, file]) => file !== null);
  if (files.length === 0) {
    refuseIfAny([
      { name: 'required', path: ['fields', 'file'], details: 'An asset needs a file.' },
    ]);
  }
  refuseIfAny(
    files
      .filter(([, file]) => !fileOf(file)?.url)
      .map(([locale]) => ({
        name: 'required',
        path: ['fields', 'file', locale, 'url'],
        details: 'The file has not been processed.',
      })),
  );
}
