// What is wrong with a field, in English. It needs no React, since agents are told the same.
import { flawTexts } from '../../engine/routing/address-flaws';
import type { Cause } from './problems';

export const causeWords = {
  atLeast: 'at least',
  atMost: 'at most',
  and: 'and',
  invalid: 'This value is not allowed here.',
  required: 'Fill in this field.',
  size: (bounds?: string): string => `The number of characters or items must be ${bounds}.`,
  range: (bounds?: string): string => `The number must be ${bounds}.`,
  dateRange: (bounds?: string): string => `The date must be ${bounds}.`,
  in: 'Choose one of the listed values.',
  regexp: 'This does not have the expected format.',
  unique: 'Another published entry has the same value.',
  notResolvable: 'It links to something that was deleted. Remove that link.',
  archived: 'This is archived. Unarchive it, or remove it from the page.',
  unsaved: 'This has changes that are not saved yet.',
  notYours: 'This is new, and your roles do not cover it. Ask a colleague to publish it first.',
  sampleText: 'This is still the sample text. Write your own, or remove it.',
  reservedSlug: (segment?: string): string =>
    `“${segment}” is reserved for the site itself. Choose another slug.`,
  takenSlug: (path?: string, owner?: string): string =>
    `${path} is already the address of “${owner}”. Choose another slug.`,
  ...flawTexts,
};

/** Those that only a release's checks find. */
export const releaseCauseWords = {
  notOut: (name?: string): string => `It links to “${name}”, which visitors will not have.`,
  goesAway: (name?: string): string => `It links to “${name}”, which this release unpublishes.`,
  unknownVariant: (name?: string): string => `The site’s deployed code has no block for “${name}”.`,
  rival: (name?: string): string =>
    `“${name}” gives this another value. Once one of the two is out, the other has a conflict, which stops its schedule.`,
  untranslated: (): string => 'This is not translated, so visitors get another language.',
  outdated: (): string => 'Its source has changed since this was translated.',
  noAltText: (): string => 'The picture has no alt text.',
};

export function causeWording(words: typeof causeWords): (cause: Cause) => string {
  const { atLeast, atMost, and, invalid, ...causes } = words;
  const byName: Partial<Record<string, string | ((...values: (string | undefined)[]) => string)>> =
    causes;
  const bound = (words: string, value: unknown): string[] =>
    typeof value === 'number' || typeof value === 'string' ? [`${words} ${value}`] : [];
  return ({ name, message, min, max, segment, path, owner }) => {
    const text = message ?? byName[name] ?? invalid;
    const bounds = [...bound(atLeast, min), ...bound(atMost, max)].join(` ${and} `);
    const subject = name === 'reservedSlug' ? segment : path;
    return typeof text === 'string' ? text : text(bounds || subject, owner);
  };
}
