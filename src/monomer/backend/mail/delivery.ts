import { createTransport } from 'nodemailer';
import { letterHtml, letterText, type Letter } from './letter';

export interface Message extends Letter {
  /** The same at every attempt, so that a mailbox can drop one that came twice. */
  id: string;
  to: string;
  replyTo?: string;
}

/** Takes one message, and says what became of it. It throws if it could not. */
export type Delivery = (message: Message) => Promise<'sent' | 'kept'>;

export const smtpPatienceMs = 10_000;

export function smtpDelivery(url: string, from: { name: string; address: string }): Delivery {
  const transport = createTransport({
    url,
    connectionTimeout: smtpPatienceMs,
    greetingTimeout: smtpPatienceMs,
    socketTimeout: smtpPatienceMs,
  });
  return async (message) => {
    const { id, to, replyTo, subject } = message;
    await transport.sendMail({
      messageId: `<${id}@${from.address.split('@').at(-1)}>`,
      from,
      to: { name: '', address: to },
      replyTo: replyTo && { name: '', address: replyTo },
      subject,
      text: letterText(message),
      html: await letterHtml(message, from.name),
    });
    return 'sent';
  };
}

/** With no mail server a message is only kept, and a demo's terminal shows its link. */
export function mailboxDelivery(isDemo: boolean): Delivery {
  return ({ to, action }) => {
    if (action && isDemo) console.log(`Mail to ${to}: ${action.url}`);
    return Promise.resolve('kept');
  };
}
