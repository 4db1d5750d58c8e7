// The visitors' side of forms.
import { randomUUID } from 'node:crypto';
import { answerTo, isEmpty, problemWith } from '../../shared/forms/answers';
import { versionOf, type Question } from '../../shared/forms/definition';
import { formLimits, honeypotField } from '../../shared/forms/limits';
import type { FormMessage, formOperations } from '../../shared/forms/operations';
import type { Sql } from '../database/tables';
import { digest } from '../identity/secrets';
import { spend } from '../identity/throttle';
import type { Handlers } from '../modules/call';
import { AccountError, refusal } from '../modules/errors';
import type { Services } from '../modules/module';
import { announce } from './announce';
import { publishedForm } from './published-form';
import { isGoodTicket, issueTicket } from './tickets';

type Own = Pick<typeof formOperations, 'issueFormTicket' | 'readForm' | 'sendFormMessage'>;

function count(sql: Sql, what: string, client: string, most: number): Promise<void> {
  return spend(sql, [{ subject: `form ${what} from ${client}`, most, what }]);
}

/** Before the CMS is asked, since a hosted one has a quota. */
function countRequest({ database }: Services, client: string): Promise<void> {
  return database.write((sql) => count(sql, 'requests', client, formLimits.requestsFromClient));
}

async function isStored(sql: Sql, hash: string): Promise<boolean> {
  const found = sql.selectFrom('form_messages').select('key').where('request_hash', '=', hash);
  return (await found.executeTakeFirst()) !== undefined;
}

function checkedAnswers(
  questions: Question[],
  sent: Record<string, unknown>,
): FormMessage['answers'] {
  const errors: Record<string, string[]> = {};
  const answers = questions.map((question) => {
    const { id, kind, label } = question;
    const answer = answerTo(question, sent[id]);
    const problem = problemWith(question, answer);
    if (problem) errors[id] = [problem];
    return { id, kind, label, answer };
  });
  if (Object.keys(errors).length > 0) {
    throw new AccountError(400, 'Some answers are missing or not valid.', { errors });
  }
  if (answers.every(({ answer }) => isEmpty(answer))) {
    throw refusal(400, 'answers', 'A message needs at least one answer.');
  }
  return answers;
}

export const receivingHandlers: Handlers<Own, unknown, Services> = {
  issueFormTicket: (_call, { settings }) => ({ ticket: issueTicket(settings.secret) }),

  async readForm(call, services) {
    const { locale } = call.query();
    await countRequest(services, call.caller.client);
    const { questions } = await publishedForm(services.cms, call.parameter('id'), locale);
    return { version: versionOf(questions), questions };
  },

  async sendFormMessage(call, services) {
    const { database, settings, cms } = services;
    const { client } = call.caller;
    const { locale, version, ticket, answers: sent, [honeypotField]: trap } = await call.body();
    // With the answers in it, a message that was corrected after a lost reply counts as another.
    const key = call.request.headers.get('idempotency-key') ?? randomUUID();
    const hash = digest(JSON.stringify([key, call.parameter('id'), sent]));
    if (await isStored(database.reader, hash)) return {};
    if (!isGoodTicket(ticket, settings.secret)) {
      throw refusal(400, 'ticket', 'Get a ticket from /FormTicket, and send it 2 seconds later.');
    }

    await countRequest(services, client);
    const form = await publishedForm(cms, call.parameter('id'), locale);
    if (version !== versionOf(form.questions)) {
      throw refusal(409, 'version', 'The form has changed. Read it again.');
    }
    const answers = checkedAnswers(form.questions, sent);

    await database.write(async (sql) => {
      if (await isStored(sql, hash)) return;
      await count(sql, 'messages', client, formLimits.messagesFromClient);
      const now = Date.now();
      const { key: id } = await sql
        .insertInto('form_messages')
        .values({
          form_id: form.id,
          form_name: form.name,
          locale,
          answers: JSON.stringify(answers),
          // Kept, since a browser's autofill may have walked into the trap.
          folder: trap ? 'spam' : 'inbox',
          filed_at: now,
          request_hash: hash,
          created_at: now,
        })
        .returning('key')
        .executeTakeFirstOrThrow();
      if (!trap) await announce(sql, services, form, { id, locale, answers });
    });
    return {};
  },
};
