import { AccountError, checked, signInFirst, type Cms } from 'monomer/backend';
import { honeypotField } from 'monomer/forms';
import type { Language } from '../contracts/account-terms';
import {
  generalMessages,
  messageCategory,
  messageEnvelope,
  sampleMessages,
  whistleblowingReport,
  type MessageReply,
} from '../contracts/contact';
import { senderFields, type MessageContent } from '../contracts/office';
import { contactCategories, findCategory, type ContactCategory } from '../contracts/portal-terms';
import { roles } from '../contracts/roles';
import type { Line } from '../contracts/samples';
import { announceMessage } from './letters';
import { messageNumber, messageRow } from './messages';
import { productsOf, sampleLines } from './products';
import { requestHash } from './repeats';
import { storeSamples } from './samples';
import type { PortalCall, PortalServices } from './services';
import { storedBy } from './shipments';
import type { PortalSql } from './tables';

type Written = MessageContent['Sender'] & Omit<MessageContent, 'Sender' | 'Items'>;

interface Reading {
  content: MessageContent;
  /** The samples that it asks for. */
  lines: Line[];
}

function contentOf(written: Written, Items: MessageContent['Items'] = []): MessageContent {
  const { Idioma, Assunto, Mensagem } = written;
  const given = senderFields.filter((field) => written[field]);
  const Sender = Object.fromEntries(given.map((field) => [field, written[field]]));
  return { Sender, Idioma, Assunto, Mensagem, Items };
}

async function readSampleMessage(cms: Cms, body: unknown, language: Language): Promise<Reading> {
  const message = checked(sampleMessages[language], body);
  const { Product__r, Quantity__c, Items } = message;
  const asked = Product__r && Quantity__c ? [{ Product__r, Quantity__c }, ...Items] : Items;
  if (asked.length > 0) {
    const lines = await sampleLines(cms, asked, language);
    return {
      content: { ...contentOf(message, lines), ShippingAddress: message.ShippingAddress },
      lines,
    };
  }
  if (!Product__r) return { content: contentOf(message), lines: [] };
  // A question may be about a formulation, whose code is no sku.
  const code = Product__r.External_Id__c;
  const Name = (await productsOf(cms, [{ Product__r }], language)).get(code)?.Name ?? code;
  return { content: contentOf(message, [{ Product__r: { ...Product__r, Name } }]), lines: [] };
}

async function read(cms: Cms, category: ContactCategory, body: unknown): Promise<Reading> {
  const { Idioma } = checked(messageEnvelope, body);
  if (category === 'Amostras') return readSampleMessage(cms, body, Idioma);
  if (category !== 'Denuncias') {
    return { content: contentOf(checked(generalMessages[Idioma], body)), lines: [] };
  }
  const { Assunto, Mensagem } = checked(whistleblowingReport, body);
  return { content: contentOf({ Assunto, Mensagem }), lines: [] };
}

async function earlierReply(
  sql: PortalSql,
  hash: string | null,
): Promise<MessageReply | undefined> {
  if (!hash) return undefined;
  const [sample] = await storedBy(sql, hash);
  if (sample) return { ID_Envio: sample.number, Tracked: true };
  const message = await sql
    .selectFrom('messages')
    .select('key')
    .where('request_hash', '=', hash)
    .executeTakeFirst();
  return message && { ID_Envio: String(message.key), Tracked: false };
}

function noteOf({ Sender, Assunto, Mensagem }: MessageContent): string {
  return [Assunto, Mensagem, Object.values(Sender).join(' · ')].filter(Boolean).join('\n\n');
}

/** `inPath` is the category, where the address names it in place of the body. */
export async function sendMessage(
  call: Pick<PortalCall<'sendMessage'>, 'json' | 'caller' | 'request'>,
  services: PortalServices,
  inPath?: string,
): Promise<MessageReply> {
  const body = await call.json();
  const category = inPath ? findCategory(inPath) : checked(messageCategory, body).Category;
  if (!category) {
    throw new AccountError(404, `The categories are: ${contactCategories.join(', ')}.`);
  }
  const { user, client } = call.caller;
  const leavesNoTrace = category === 'Denuncias';
  const count = (): Promise<void> => services.limits.messages.spend(client, { leavesNoTrace });
  const { CustomerId, [honeypotField]: trap } = checked(messageEnvelope, body);
  if (CustomerId && CustomerId !== user?.id && !leavesNoTrace) throw signInFirst();
  if (trap) {
    await count();
    return { ID_Envio: String(messageNumber()), Tracked: false };
  }

  const { content, lines } = await read(services.cms, category, body);
  const userId = !leavesNoTrace && user?.role === roles.customer ? user.id : undefined;
  const hash = requestHash(call, category, userId, content);
  return services.database.write(async (sql) => {
    const earlier = await earlierReply(sql, hash);
    if (earlier) return earlier;
    await count();
    if (userId && lines.length > 0) {
      const request = {
        userId,
        lines,
        hash,
        note: noteOf(content),
        address: content.ShippingAddress,
      };
      const [sample] = await storeSamples(sql, services, request);
      return { ID_Envio: sample?.number ?? '', Tracked: true };
    }
    const row = messageRow({ category, content, at: Date.now(), userId, hash });
    await sql.insertInto('messages').values(row).execute();
    await announceMessage(sql, services, row, content);
    return { ID_Envio: String(row.key), Tracked: false };
  });
}
