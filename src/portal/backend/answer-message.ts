import { refusal } from 'monomer/backend';
import { mailAnswer } from './letters';
import { answersOf, messageQueue } from './messages';
import { keyIn, loadOne, noSuchRecord } from './queue';
import { requestHash } from './repeats';
import type { PortalHandler } from './services';
import { signatureOf } from './shipments';

export const answerMessage: PortalHandler<'answerMessage'> = async (call, services) => {
  const id = call.parameter('id');
  const { Text: text } = await call.body();
  const queue = messageQueue(call, services);
  const { Sender, Idioma: language = 'pt' } = await loadOne(services, queue, id);
  const to = Sender.Email;
  if (!to) throw refusal(409, 'Email', 'This message has no address to answer to.');
  const hash = requestHash(call, call.user.id, text);

  await services.database.write(async (sql) => {
    const row = await sql
      .selectFrom('messages')
      .selectAll()
      .where('key', '=', keyIn(id))
      .executeTakeFirst();
    if (!row) throw noSuchRecord();
    const earlier = answersOf(row);
    if (hash && earlier.some((answer) => answer.requestHash === hash)) return;
    const answer = { by: signatureOf(call.user), at: Date.now(), text, requestHash: hash };
    await sql
      .updateTable('messages')
      .set({
        answers: JSON.stringify([...earlier, answer]),
        status: 'handled',
        handled_by: answer.by,
        handled_at: answer.at,
      })
      .where('key', '=', row.key)
      .execute();
    await mailAnswer(sql, services, row, { to, from: call.user, text, language });
  });
  return loadOne(services, queue, id);
};
