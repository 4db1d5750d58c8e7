// The Studio's quick search. The hosted API has no such route.
import { ledgerType } from '../../../shared/ledger-type';
import { isSpacedWord, searchLimits, wordsOf } from '../../../shared/words';
import { ApiError } from '../errors';
import type { Content, ContentKind } from '../resources';
import type { Scope } from '../service';
import {
  allTextSubject,
  among,
  latestFirst,
  notArchived,
  sysSubjects,
  titleSubject,
  withIds,
  withParent,
  type Condition,
  type Order,
} from '../store/conditions';
import { wholeNumber } from './lists';
import { Page, type Call, type Route } from './route';

const mostPerGroup = 50;
/** Fewer letters begin too many titles for their length to say anything. */
const tellingLetters = 3;

/** The shortest title that has the words is the closest to them. */
const closestFirst: Order[] = [
  { subject: { ...titleSubject, type: 'number', locales: [''] }, descending: false },
  ...latestFirst,
];

function withWords(field: '.text' | '.title', words: readonly string[]): Condition {
  const subject = field === '.text' ? allTextSubject : titleSubject;
  const starts = words.filter(isSpacedWord);
  const inside = words
    .filter((word) => !isSpacedWord(word))
    .map((text): Condition => ({ subject, test: { is: 'containing', text } }));
  return { all: starts.length > 0 ? [{ wordsIn: field, starts }, ...inside] : inside };
}

/** Up to `limit` each of: the `first` types by title, others by title, any by text, then assets. */
async function search({ records }: Scope, { query }: Call): Promise<Page> {
  const typed = query.get('query') ?? '';
  if (typed.length > searchLimits.length) {
    throw new ApiError('InvalidQuery', `A search may have ${searchLimits.length} characters.`);
  }
  const limit = wholeNumber(query, 'limit', mostPerGroup) ?? 5;
  const words = [...new Set(wordsOf(typed))].slice(0, searchLimits.words);
  const titled = withWords('.title', words);
  // One letter begins a word of nearly every text, and so tells none from another.
  const isOneLetter = words.join('').length === 1 && words.every(isSpacedWord);
  const worded = isOneLetter ? { any: [] } : withWords('.text', words);
  const isFirst = among(sysSubjects['contentType.sys.id'], query.get('first')?.split(',') ?? ['']);
  const byTitle = words.join('').length >= tellingLetters ? closestFirst : latestFirst;
  const groups: [ContentKind, Condition, Order[]][] = [
    ['Entry', withIds([typed.trim()]), latestFirst],
    ['Entry', { all: [isFirst, titled] }, byTitle],
    ['Entry', { all: [{ not: isFirst }, titled] }, byTitle],
    ['Entry', worded, latestFirst],
    ['Asset', titled, byTitle],
    ['Asset', { any: [worded, withIds([typed.trim()])] }, latestFirst],
  ];

  const found: Content[] = [];
  for (const [kind, condition, order] of words.length > 0 ? groups : []) {
    const known = found.filter(({ sys }) => sys.type === kind).map(({ sys }) => sys.id);
    const unwanted =
      known.length > 0 ? [withParent(ledgerType), withIds(known)] : [withParent(ledgerType)];
    const where = { all: [notArchived, condition, { not: { any: unwanted } }] };
    found.push(...(await records.list(kind, { where, order, limit })));
  }
  return new Page(found, { total: found.length, skip: 0, limit });
}

export const searchRoute: Route<Scope> = ['GET', '/search', search];
