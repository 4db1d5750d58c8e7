import { siteOrigin } from 'monomer/server';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import type { ListQuery, MailList, StaffMail } from '../../portal/contracts/account-staff';
import { formatInstant } from '../auth/instant';
import styles from './mailbox.module.css';
import { Queue } from './queue';
import { sections } from './sections';

const messages = defineMessages({
  'pt-BR': {
    hint: 'O que o site escreveu nos últimos 30 dias. Sem servidor de e-mail, as mensagens ficam aqui.',
    hidden: 'O texto não é mostrado depois do envio, nem quando traz um link pessoal.',
    personal: 'Traz um link pessoal, que nenhuma tela mostra. Quem opera o site pode gerar outro:',
    statuses: { kept: 'Nesta caixa', waiting: 'Aguardando', sent: 'Enviado', failed: 'Falhou' },
  },
  es: {
    hint: 'Lo que el sitio escribió en los últimos 30 días. Sin servidor de correo, los mensajes quedan aquí.',
    hidden: 'El texto no se muestra tras el envío, ni cuando lleva un enlace personal.',
    personal:
      'Lleva un enlace personal, que ninguna pantalla muestra. Quien opera el sitio puede generar otro:',
    statuses: { kept: 'En este buzón', waiting: 'En espera', sent: 'Enviado', failed: 'Falló' },
  },
  en: {
    hint: 'What the site wrote in the last 30 days. With no mail server, messages stay here.',
    hidden: 'The text is not shown once it is sent, or if it holds a personal link.',
    personal:
      'It holds a personal link, which no screen shows. Whoever runs the site can make another:',
    statuses: { kept: 'In this mailbox', waiting: 'Waiting', sent: 'Sent', failed: 'Failed' },
  },
});

/** Only this site's own addresses become links. */
function withLinks(text: string): ReactNode[] {
  const own = `${siteOrigin()}/`;
  return text.split(/(\s+)/).map((word, index) =>
    word.startsWith(own) ? (
      <a key={index} href={word}>
        {word}
      </a>
    ) : (
      word
    ),
  );
}

type Props = MailList & { locale: Locale; query: ListQuery };

export function Mailbox({ items, total, locale, query }: Props): ReactNode {
  const { hint, hidden, personal, statuses } = messages[locale];
  const standIn = ({ Status, To }: StaffMail): string =>
    Status === 'kept' ? `${personal}\nnpx monomer user:link ${To}` : hidden;
  return (
    <Queue title={sections['/staff/mail'][locale]} {...{ locale, hint, query, statuses, total }}>
      <div>
        {items.map((mail, index) => (
          <details key={mail.Id} open={index === 0} className={styles.mail}>
            <summary>
              <strong>{mail.Subject}</strong>
              <span>{mail.To}</span>
              <time dateTime={mail.CreatedDate}>{formatInstant(mail.CreatedDate, locale)}</time>
              <span data-status={mail.Status}>{statuses[mail.Status]}</span>
            </summary>
            <p>{mail.Text ? withLinks(mail.Text) : (mail.Error ?? standIn(mail))}</p>
          </details>
        ))}
      </div>
    </Queue>
  );
}
