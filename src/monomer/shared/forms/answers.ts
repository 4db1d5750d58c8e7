// The rules for an answer, which the page and the backend both apply.
import { parseDate } from '../values/dates';
import type { Question, QuestionKind } from './definition';
import { formLimits } from './limits';

export type Answer = string | string[] | boolean;

export type Problem =
  | 'required'
  | 'unticked'
  | 'tooLong'
  | 'email'
  | 'phone'
  | 'number'
  | 'tooSmall'
  | 'tooLarge'
  | 'date'
  | 'choice';

export function maxLengthOf(kind: QuestionKind): number {
  if (kind === 'longText') return formLimits.textLength;
  return kind === 'email' ? formLimits.emailLength : formLimits.lineLength;
}

/** One address, with nothing that could end it or begin another in a mail's header. */
export function isEmail(text: string): boolean {
  const pattern = /^[^\s\p{C}@<>()[\]\\,;:"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
  return text.length <= formLimits.emailLength && pattern.test(text);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
}

function lines(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
}

/** What was sent, in the shape that its question takes. Any other shape is no answer. */
export function answerTo({ kind }: Question, sent: unknown): Answer {
  if (kind === 'checkbox') return sent === true;
  if (kind === 'choices') {
    const chosen: unknown[] = Array.isArray(sent) ? sent : [];
    return [...new Set(chosen.filter((each) => typeof each === 'string'))];
  }
  if (typeof sent !== 'string') return '';
  if (kind === 'choice') return sent;
  return kind === 'longText' ? lines(sent) : oneLine(sent);
}

function numberProblem(
  text: string,
  { min = -Infinity, max = Infinity }: Question,
): Problem | undefined {
  if (!/^-?\d+([.,]\d+)?$/.test(text)) return 'number';
  const number = Number(text.replace(',', '.'));
  if (number < min) return 'tooSmall';
  return number > max ? 'tooLarge' : undefined;
}

function isPhone(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  // Phones put marks of direction around a number that is copied.
  const pattern = /^[\d\s+()./\p{Pd}\p{Cf}]+((x|ext\.?|#) ?\d+)?$/iu;
  return digits >= 5 && digits <= 20 && pattern.test(text);
}

export function problemWith(question: Question, answer: Answer): Problem | undefined {
  const { kind, isRequired, options } = question;
  if (typeof answer === 'boolean') return isRequired && !answer ? 'unticked' : undefined;
  const isChoice = kind === 'choice' || kind === 'choices';
  if (answer.length === 0) return isRequired ? (isChoice ? 'choice' : 'required') : undefined;
  if (isChoice || typeof answer !== 'string') {
    return [answer].flat().every((each) => options.includes(each)) ? undefined : 'choice';
  }
  if (answer.length > maxLengthOf(kind)) return 'tooLong';
  if (kind === 'number') return numberProblem(answer, question);
  if (kind === 'email' && !isEmail(answer)) return 'email';
  if (kind === 'phone' && !isPhone(answer)) return 'phone';
  if (kind === 'date' && (answer.length !== 10 || parseDate(answer) === undefined)) return 'date';
  return undefined;
}

export function isEmpty(answer: Answer): boolean {
  return typeof answer === 'boolean' ? !answer : answer.length === 0;
}

/** An answer as editors read it. */
export function answerText(answer: Answer, words: { yes: string; no: string }): string {
  if (typeof answer === 'boolean') return answer ? words.yes : words.no;
  return [answer].flat().join('; ');
}
