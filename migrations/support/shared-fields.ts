// Groups of fields that several of Quimora's content types repeat.
import {
  choice,
  choices,
  entry,
  line,
  localized,
  many,
  required,
  text,
  type FieldSpec,
} from './fields';

type Fields = Record<string, FieldSpec>;

export const linkHelp = 'A path of this site such as /contato, an #anchor, or a full address.';

export const title = localized(line('Title', 'The heading that visitors read.'));

export const topHeading = localized(line('Top heading', 'A short label above the title.'));

export const description = localized(
  text('Description', 'A few sentences. Bold, italics, lists and links are kept.'),
);

export const visibleLocales = choices(
  'Visible in',
  'The languages that show this. Leave empty for all of them.',
  ['pt-BR', 'es', 'en'],
);

export const button: Fields = {
  buttonLabel: localized(line('Button label', 'Name the action, as in "Request a sample".')),
  buttonLink: localized(line('Button link', linkHelp)),
};

export const anchor: Fields = {
  anchorId: line('Anchor', 'Lets a link jump here: "team" is reached by #team.'),
  anchorLabel: localized(line('Anchor label', 'Lists this section in the menu of the page.')),
};

export function term(name: string): FieldSpec {
  return entry(name, `Terms of the kind "${name.toLowerCase()}".`, ['taxonomyTerm']);
}

export const marketTerms: Fields = {
  businessUnit: many(term('Business unit'), 30),
  segment: many(term('Segment'), 30),
  subsegment: many(term('Subsegment'), 30),
};

/** The variant comes first in the form, and the placement fields last. */
export function block(variants: string[], fields: Fields): Fields {
  const variant = required(choice('Variant', 'Chooses the layout of this block.', variants));
  return { variant, ...fields, ...anchor, visibleLocales };
}
