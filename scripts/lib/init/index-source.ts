import { deliveredFields, linkTypeOf } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { publicFields } from './public-fields';
import type { Space } from './space';
import { isSeoType, isSiteWide, wrappedPicture } from './type-kinds';

/** The source of `src/indexes.ts`. What stays off the pages stays out of the search too. */
export function indexSource(space: Space): string {
  const unread = space.contentTypes.flatMap((type) => {
    if (isSeoType(type) || isSiteWide(space, type) || wrappedPicture(type)) return type.sys.id;
    return deliveredFields(type)
      .filter((field) => /Symbol|Text|Array/.test(field.type) || linkTypeOf(field) === 'Entry')
      .filter((field) => !publicFields(space, type).includes(field))
      .map(({ id }) => `${type.sys.id}.${fieldName(id)}`);
  });
  // A field that is hidden wherever it occurs is named once.
  const shown = space.contentTypes.flatMap((type) =>
    publicFields(space, type).map(({ id }) => fieldName(id)),
  );
  const without = unread.map((pattern) => {
    const [, name] = pattern.split(/\.(?=\w+$)/);
    const isCommon =
      name &&
      !shown.includes(name) &&
      unread.filter((each) => each.endsWith(`.${name}`)).length > 1;
    return isCommon ? `*.${name}` : pattern;
  });
  return `import { pageIndex } from 'monomer/search';
    import { model } from '../codegen/generated/model';
    import config from './site.config';

    /** What visitors do not read, and so should not find. */
    const without = ${JSON.stringify([...new Set(without)].sort())};

    export default [pageIndex({ config, model }, { without })];`.replace(
    'const without = []',
    'const without: string[] = []',
  );
}
