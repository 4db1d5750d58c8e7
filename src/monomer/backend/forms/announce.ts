import { answerText } from '../../shared/forms/answers';
import { formLimits } from '../../shared/forms/limits';
import type { FormMessage } from '../../shared/forms/operations';
import type { Sql } from '../database/tables';
import { hasAllowance, spend } from '../identity/throttle';
import { log } from '../log';
import type { Letter } from '../mail/letter';
import type { Services } from '../modules/module';
import type { PublishedForm } from './published-form';
import { wordingOf } from './wording';

/** Mails a message to its form's recipients. Its sender gets nothing, so no stranger can be mailed. */
export async function announce(
  sql: Sql,
  { outbox, settings }: Services,
  form: PublishedForm,
  { id, locale, answers }: Pick<FormMessage, 'id' | 'locale' | 'answers'>,
): Promise<void> {
  if (form.recipients.length === 0) return;
  const limit = { subject: `mails for ${form.id}`, most: formLimits.mailsForForm, what: 'mails' };
  if (!(await hasAllowance(sql, limit))) {
    return log.warn({ form: form.id }, 'A form has too many messages to mail. The inbox has them.');
  }
  await spend(sql, [limit]);

  const words = wordingOf(locale);
  const letter: Letter = {
    language: locale,
    // With its number, so that mail programs put no two senders in one thread.
    subject: `${form.name} #${id}`,
    paragraphs: [],
    facts: answers.map(({ label, answer }) => [label, answerText(answer, words) || '–']),
    action: { label: words.open, url: new URL(`/studio/inbox/${id}`, settings.siteUrl).href },
  };
  const sender = answers.find(({ kind, answer }) => kind === 'email' && answer)?.answer;
  const replyTo = typeof sender === 'string' ? sender : undefined;
  for (const to of form.recipients) await outbox.queue(sql, { to, replyTo }, letter);
}
