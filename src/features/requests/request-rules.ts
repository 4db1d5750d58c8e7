// What the request forms and the contact form require and send. It loads when one is first used.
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
import { addressRules, checkPostalCode } from '../../portal/contracts/account-profile';
import { languageOf } from '../../portal/contracts/account-terms';
import { shapeOf } from '../../portal/contracts/accounts';
import { addressSchema } from '../../portal/contracts/address';
import { addressFields } from '../../portal/contracts/address-text';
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
  ...shapeOf(addressFields, text),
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
    ...addressRules,
    skus: z.array(text).min(1, problems.required),
    quantity: requiredLine().refine(
      (typed) => /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most,
      requestMessages[locale].quantityRule(most),
    ),
  };
  const isBrazilian = language === 'pt';
  return {
    sample: { ...sender, CNPJ: company.CNPJ, ...sample },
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
  const rules = rulesOf(kind, locale);
  const schema = z.object({ ...anyValues.shape, ...rules });
  return rules.skus ? schema.superRefine(checkPostalCode) : schema;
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
  const ShippingAddress = addressSchema.parse(values);
  const isSent = ([name]: [string, string]): boolean => name in rules && !(name in ShippingAddress);
  return {
    ...Object.fromEntries(Object.entries(texts).filter(isSent)),
    ...(rules.skus && {
      ShippingAddress,
      Cidade: values.MailingCity,
      Estado: values.MailingState,
      Pais: values.MailingCountry,
    }),
    ...(items.length > 1 ? { Items: items } : items[0]),
    Mensagem: 'Mensagem' in rules ? values.Mensagem : '',
    [honeypotField]: values[honeypotField],
    Idioma: languageOf(locale),
  };
}
