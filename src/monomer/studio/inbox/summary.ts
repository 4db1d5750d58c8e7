import type { QuestionKind } from '../../shared/forms/definition';
import type { FormMessage } from '../../shared/forms/operations';

/** The first text that answers a question of this kind. */
export function textOf({ answers }: FormMessage, kind: QuestionKind): string | undefined {
  const found = answers.find((each) => each.kind === kind && each.answer)?.answer;
  return typeof found === 'string' ? found : undefined;
}

export function senderOf(message: FormMessage): string {
  return textOf(message, 'name') ?? textOf(message, 'email') ?? `#${message.id}`;
}

export function excerptOf(message: FormMessage): string {
  const others = message.answers
    .flatMap(({ answer }) => (typeof answer === 'boolean' ? [] : answer))
    .filter((text) => text && text !== senderOf(message));
  return (textOf(message, 'longText') ?? others.join(' · ')).slice(0, 200);
}

export function timeOf({ receivedAt }: FormMessage, language: string): string {
  return new Date(receivedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
