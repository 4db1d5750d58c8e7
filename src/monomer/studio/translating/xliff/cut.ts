// Cuts a field's value into passages, and puts a value together again from their translations.
import { looksLikeMarkup } from '../../../engine/content/markup';
import { isRecord, listOf } from '../../../shared/values/json';
import { cutHtml } from './cut-html';
import { cutRichText } from './cut-rich-text';
import { Passage, wordsIn, type Cut } from './passage';

const markdownLink = /\[([^[\]\n]+)\]\(([^()\s]+)\)/;

function plainPassage(text: string): Passage<string> {
  const passage = new Passage((words) => words);
  const parts = text.split(markdownLink);
  for (let index = 0; index < parts.length; index += 3) {
    const [before = '', label, about] = parts.slice(index, index + 3);
    passage.addText(before);
    if (label === undefined) continue;
    const build = (inner: string[]): string[] => [`[${inner.join('')}](${about})`];
    passage.addPair({ kind: 'link', about }, build, () => passage.addText(label));
  }
  return passage;
}

/** `parts` that are no passage stay as they are. */
function cutParts(parts: readonly string[], join: (parts: string[]) => unknown): Cut {
  const all = parts.map(plainPassage);
  const passages = all.filter(({ pieces }) => wordsIn(pieces).trim());
  return {
    passages,
    join: (choose) =>
      join(
        all.map((passage, index) => {
          const place = passages.indexOf(passage);
          const pieces = place < 0 ? undefined : choose(place);
          if (pieces === null) return '';
          return pieces ? passage.build(pieces).join('') : (parts[index] ?? '');
        }),
      ),
  };
}

/** A passage is a paragraph, a cell of a table, or an item of a list. */
export function cut(value: unknown, mayBeHtml: boolean): Cut {
  if (isRecord(value)) return cutRichText(value);
  if (typeof value !== 'string')
    return cutParts(listOf(value).map(String), (items) => items.filter(Boolean));
  if (mayBeHtml && looksLikeMarkup(value)) return cutHtml(value);
  return cutParts(value.split(/(\r?\n(?:[ \t]*\r?\n)+)/), (parts) => parts.join(''));
}
