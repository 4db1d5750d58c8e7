import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { MessageReply } from '../../portal/contracts/contact';
import { roles } from '../../portal/contracts/roles';
import { useSignInAgain } from '../auth/use-sign-in-again';
import { useSend } from '../forms/use-send';
import type { AccountInput, Outcome } from '../session/call-account';
import { useSession } from '../session/use-session';

type Message = AccountInput<'POST /Contact'>['body'];

interface Sender {
  sendMessage: (message: Message) => Promise<Outcome<MessageReply>>;
  signInDialog: ReactNode;
}

/** A customer's message names them, so that it is not filed as a stranger's if their session ended. */
export function useSendMessage(locale: Locale): Sender {
  const send = useSend();
  const { user } = useSession();
  const { asUser, signInDialog } = useSignInAgain(locale);

  function sendMessage(message: Message): Promise<Outcome<MessageReply>> {
    const isSigned = user?.Role === roles.customer && message.Category !== 'Denuncias';
    const body = isSigned ? { ...message, CustomerId: user.Id } : message;
    return asUser(() => send('POST /Contact', { body }));
  }
  return { sendMessage, signInDialog };
}
