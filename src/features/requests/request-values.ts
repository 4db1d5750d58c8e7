// What the request forms and the contact form hold, require and send.
import {
  email,
  honeypotField,
  optionalLine,
  optionalText,
  requiredLine,
  requiredText,
} from 'monomer/forms';
import * as z from 'zod';
import type { Locale } from '../../messages';
import { defaultCountries, languageOf } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import type { SampleMessage } from '../../portal/contracts/contact';
import { problems, taxId } from '../../portal/contracts/form-rules';
import { phone } from '../../portal/contracts/phone';
import { portalLimits } from '../../portal/contracts/portal-terms';
import { requestMessages } from './messages';

/** The first two are those of the three-step form, and the others the contact page's. */
export type RequestKind = 'sample' | 'specialist' | 'general' | 'contactSample' | 'report';

const text = z.string();
const anyValues = z.object({
  Nome_Completo: text,
  Email: text,
  Telefone: text,
  Nome_Empresa: text,
  CNPJ: text,
  Pais: text,
  Estado: text,
  Cidade: text,
  Assunto: text,
  Mensagem: text,
  skus: z.array(text),
  quantity: text,
  [honeypotField]: text,
});
export type RequestValues = z.infer<typeof anyValues>;

type Rules = Partial<typeof anyValues.shape>;

/** The fields of a kind. It neither checks nor sends the others. */
function rulesOf(kind: RequestKind, locale: Locale): Rules {
  const language = languageOf(locale);
  const most = portalLimits.sampleQuantity;
  const sender = {
    Nome_Completo: requiredLine(),
    Email: email,
    Telefone: phone(language),
    Nome_Empresa: requiredLine(),
  };
  const company = { Pais: requiredLine(), CNPJ: taxId(language) };
  const message = { Assunto: optionalLine(200), Mensagem: requiredText() };
  const sample = {
    skus: z.array(text).min(1, problems.required),
    quantity: requiredLine().refine(
      (typed) => /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most,
      requestMessages[locale].quantityRule(most),
    ),
  };
  const isBrazilian = language === 'pt';
  return {
    sample: { ...sender, ...company, ...sample },
    specialist: { ...sender, ...company, Mensagem: requiredText() },
    general: {
      ...sender,
      ...message,
      Pais: optionalLine(),
      Estado: optionalLine(),
      Cidade: requiredLine(),
      ...(isBrazilian && { CNPJ: taxId(language) }),
    },
    contactSample: {
      ...sender,
      ...sample,
      Mensagem: optionalText(),
      ...(isBrazilian && { CNPJ: taxId(language).min(1, problems.required) }),
    },
    report: message,
  }[kind];
}

export function requestSchema(kind: RequestKind, locale: Locale): typeof anyValues {
  return z.object({ ...anyValues.shape, ...rulesOf(kind, locale) });
}

/** What the session knows of the sender. */
function senderOf(user: User): Partial<RequestValues> {
  return {
    Nome_Completo: `${user.FirstName} ${user.LastName}`.trim(),
    Email: user.Email,
    Telefone: user.MobilePhone || user.Phone,
    Nome_Empresa: user.Account?.Name ?? '',
    CNPJ: user.Account?.Cnpj ?? '',
    ...(user.MailingCountry && { Pais: user.MailingCountry }),
    Estado: user.MailingState,
    Cidade: user.MailingCity,
  };
}

export function startingValues(locale: Locale, user?: User): RequestValues {
  return {
    Nome_Completo: '',
    Email: '',
    Telefone: '',
    Nome_Empresa: '',
    CNPJ: '',
    Pais: defaultCountries[languageOf(locale)].name,
    Estado: '',
    Cidade: '',
    Assunto: '',
    Mensagem: '',
    skus: [],
    quantity: '1',
    [honeypotField]: '',
    ...(user && senderOf(user)),
  };
}

export function requestBody(
  kind: RequestKind,
  values: RequestValues,
  locale: Locale,
): Partial<SampleMessage> & { Mensagem: string } {
  const rules = rulesOf(kind, locale);
  const { skus, quantity, ...texts } = values;
  const items = (rules.skus ? skus : []).map((sku) => ({
    Product__r: { External_Id__c: sku },
    Quantity__c: Number(quantity),
  }));
  return {
    ...Object.fromEntries(Object.entries(texts).filter(([name]) => name in rules)),
    ...(items.length > 1 ? { Items: items } : items[0]),
    Mensagem: 'Mensagem' in rules ? values.Mensagem : '',
    [honeypotField]: values[honeypotField],
    Idioma: languageOf(locale),
  };
}
