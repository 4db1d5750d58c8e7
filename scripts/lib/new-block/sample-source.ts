// The entry that the gallery, the picker and the tests show a new block with.
import { spoken } from '../names';
import { importsFor } from '../source-imports';
import { headingIn, type Shape, type ShownField } from './shape';

const quote = JSON.stringify;

const places = ['First', 'Second', 'Third'];
const sentence = 'Say here what this is about, in a sentence or two.';

/** `at` is the entry's place in its list, and nothing for the block itself. */
function valueOf(field: ShownField, owner: Shape, at: number | undefined): string | undefined {
  const { id, kind, isList, choices, shape } = field;
  const index = at ?? 0;
  if (shape)
    return isList
      ? `[${places.map((_, place) => entryOf(shape, place)).join(', ')}]`
      : entryOf(shape, 0);
  if (field === headingIn(owner)) {
    const name = spoken(owner.type).toLowerCase();
    return quote(at === undefined ? 'A title for this section' : `${places[at]} ${name}`);
  }
  switch (kind) {
    case 'text':
      if (isList) return quote(places.map((place) => `${place} point`));
      return quote(owner.fields.some(({ label }) => label === id) ? 'Learn more' : spoken(id));
    case 'longText':
      return quote(sentence);
    case 'html':
      return quote({ html: `<p>${sentence}</p>`, text: sentence });
    case 'richText':
      return `{ json: richDocument(${quote(sentence)}), entries: {}, assets: {} }`;
    case 'number':
    case 'integer':
      return String(20 * (index + 1) - 1);
    case 'boolean':
      return String(at === undefined || at === 1);
    case 'date':
      return quote(`2030-0${index + 4}-15`);
    case 'choice':
      return quote(isList ? choices : choices[index % choices.length]);
    case 'picture':
      return isList ? '[fallbackImage, fallbackImage]' : 'fallbackImage';
    case 'address':
      return quote('/');
    default:
      return undefined;
  }
}

function entryOf(shape: Shape, at?: number): string {
  const values = shape.fields.flatMap((field) => {
    const value = valueOf(field, shape, at);
    return value ? `${field.id}: ${value}` : [];
  });
  return `sample(${quote(shape.type)}, {\n${values.join(', ')} })`;
}

export function sampleSource(shape: Shape): string {
  const entry = entryOf(shape);
  return `${importsFor(entry, { 'monomer/blocks': ['fallbackImage', 'richDocument'] })}
    import { sample } from '../kit';

    export const example = ${entry};`;
}
