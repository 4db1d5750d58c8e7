// What a form's inputs hold, and what is wrong with it, in the visitor's words.
import type { FormTexts } from '../../engine/form-texts';
import {
  answerTo,
  maxLengthOf,
  problemWith,
  type Answer,
  type Problem,
} from '../../shared/forms/answers';
import type { Question } from '../../shared/forms/definition';

const problemTexts: Record<Problem, keyof FormTexts> = {
  required: 'formRequired',
  unticked: 'formUnticked',
  choice: 'formChoice',
  tooLong: 'formTooLong',
  email: 'formEmail',
  phone: 'formPhone',
  number: 'formNumber',
  tooSmall: 'formTooSmall',
  tooLarge: 'formTooLarge',
  date: 'formDate',
};

/** An input's name hides the form's own property of that name, and an entry may have any id. */
export function inputName({ id }: Question): string {
  return `answer:${id}`;
}

export function answerIn(data: FormData, question: Question): Answer {
  const values = data.getAll(inputName(question));
  if (question.kind === 'checkbox') return values.length > 0;
  return answerTo(question, question.kind === 'choices' ? values : values[0]);
}

/** By the id of their question. */
export function problemsIn(
  form: HTMLFormElement,
  questions: readonly Question[],
  texts: FormTexts,
  locale: string,
): Map<string, string> {
  const data = new FormData(form);
  const problems = questions.flatMap((question) => {
    // Half a date has no value, and would pass for an empty field.
    const input = form.elements.namedItem(inputName(question));
    const isHalf = input instanceof HTMLInputElement && input.validity.badInput;
    const problem = isHalf ? 'date' : problemWith(question, answerIn(data, question));
    if (!problem) return [];
    const bounds: Partial<Record<Problem, number>> = {
      tooSmall: question.min,
      tooLarge: question.max,
      tooLong: maxLengthOf(question.kind),
    };
    const bound = bounds[problem]?.toLocaleString(locale, { useGrouping: false }) ?? '';
    return [[question.id, texts[problemTexts[problem]].replace('{number}', bound)] as const];
  });
  return new Map(problems);
}
