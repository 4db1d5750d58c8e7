// Where a page's title, description and social picture are, also in an entry that it links to.
import type { AddressConfig } from '../../../src/monomer/engine/site-config';
import {
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { targetsOf } from './link-graph';
import { readableFields, titleOf } from './public-fields';
import { endsIn, hasWord } from './roles';
import type { Space } from './space';
import { isAltText, isSeoType, wrappedPicture } from './type-kinds';

type Paths = Pick<AddressConfig, 'title' | 'description' | 'image'>;

const forSearch = 'seo|meta|og|open-graph|social|share|sharing|browser';
export const summaryWords =
  'description|summary|excerpt|teaser|abstract|intro|introduction|lead|subtitle|subline|subhead|subheading|subheadline|tagline';

function isText(field: Field): boolean {
  return /^(Symbol|Text)$/.test(field.type) && !isAltText(field);
}

/** The path to a field's picture, which may lie in an entry that wraps it. */
export function picturePath(space: Space, type: ContentType, field: Field): string | undefined {
  if (linkTypeOf(field) === 'Asset') return fieldName(field.id);
  const [target, ...more] = field.type === 'Link' ? targetsOf(space, type, field) : [];
  const inner = target && more.length === 0 ? wrappedPicture(target) : undefined;
  return inner && `${fieldName(field.id)}.${fieldName(inner.id)}`;
}

function pathsAmong(space: Space, type: ContentType, fields: readonly Field[]): Required<Paths> {
  const texts = (words: string): string[] =>
    fields
      .filter((field) => isText(field) && endsIn(field.id, words))
      .map(({ id }) => fieldName(id));
  return {
    title: texts('title|metatitle'),
    description: texts(`${summaryWords}|metadescription|desc`),
    image: fields.flatMap((field) => picturePath(space, type, field) ?? []),
  };
}

/** What is meant for search engines comes first, and then what the page itself shows. */
export function metadataOf(space: Space, type: ContentType): Paths {
  const fields = deliveredFields(type);
  const linked = fields.flatMap((field) =>
    (field.type === 'Link' ? targetsOf(space, type, field) : [])
      .filter(
        (target) =>
          isSeoType(target) || (hasWord(field.id, 'seo|meta|metadata') && !wrappedPicture(target)),
      )
      .map((target) => {
        const own = deliveredFields(target).filter(
          ({ id, name }) => !hasWord(`${id} ${name}`, 'internal|entry|admin'),
        );
        const { title, description, image } = pathsAmong(space, target, own);
        const through = (paths: readonly string[]): string[] =>
          paths.map((path) => `${fieldName(field.id)}.${path}`);
        return { title: through(title), description: through(description), image: through(image) };
      }),
  );
  const meant = pathsAmong(
    space,
    type,
    fields.filter(({ id }) => hasWord(id, `${forSearch}|metatitle|metadescription`)),
  );
  const shown = pathsAmong(
    space,
    type,
    readableFields(space, type).filter(({ id }) => !hasWord(id, 'logo|icon|file|download')),
  );
  const title = titleOf(space, type);
  const joined = (key: keyof Paths, last: readonly string[]): string[] => [
    ...new Set([...[...linked, meant].flatMap((paths) => paths[key]), ...last]),
  ];
  const [description, image] = [
    joined('description', shown.description.slice(0, 1)),
    joined('image', shown.image.slice(0, 1)),
  ];
  return {
    title: joined('title', title ? [fieldName(title.id)] : []),
    ...(description.length > 0 && { description }),
    ...(image.length > 0 && { image }),
  };
}
