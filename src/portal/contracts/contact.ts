// What is posted to /Contact. How a phone or tax number reads depends on `Idioma`.
import {
  email,
  honeypotField,
  optionalLine,
  optionalText,
  requiredLine,
  requiredText,
} from 'monomer/forms';
import * as z from 'zod';
import { idioma } from './account-passwords';
import type { Language } from './account-terms';
import { wholeAddress } from './address';
import { problems, taxId } from './form-rules';
import { phone } from './phone';
import { contactCategories, portalLimits } from './portal-terms';
import { productReference, sampleQuantity } from './samples';

const line = optionalLine().default('');

/** Read first, since the other rules depend on it. */
export const messageEnvelope = z.object({
  Idioma: idioma,
  CustomerId: z.string().optional().describe('Refuses with 401, unless this user is signed in.'),
  [honeypotField]: z.string().nullish().describe('Leave it empty.'),
});

/** In the body, where no access log can tell a report from any other message. */
export const messageCategory = z.object({ Category: z.enum(contactCategories) });

/** Nothing about the sender is read, whatever is sent. */
export const whistleblowingReport = messageEnvelope.extend({
  Assunto: optionalLine(200).default(''),
  Mensagem: requiredText(),
});

function generalSchema(language: Language) {
  return whistleblowingReport.extend({
    Nome_Completo: requiredLine(),
    Email: email,
    Telefone: phone(language),
    Nome_Empresa: requiredLine(),
    CNPJ: taxId(language).default(''),
    Localidade: line,
    Pais: line,
    Estado: line,
    Cidade: requiredLine(),
  });
}

const item = z.object({ Product__r: productReference, Quantity__c: sampleQuantity });

/** With `Quantity__c` or `Items` it asks for samples. With neither, it is for a specialist. */
function sampleSchema(language: Language) {
  return generalSchema(language)
    .extend({
      Cidade: line,
      Mensagem: optionalText().default(''),
      Product__r: productReference.optional(),
      Quantity__c: sampleQuantity.optional(),
      Items: z.array(item).max(portalLimits.lines).default([]),
      ShippingAddress: wholeAddress.optional().describe("Without it, a customer's own."),
    })
    .refine(
      ({ Product__r, Quantity__c, Items, Mensagem }) =>
        Product__r !== undefined || (!Quantity__c && (Items.length > 0 || Mensagem !== '')),
      { path: ['Product__r'], error: problems.required },
    );
}

export const generalMessages = {
  pt: generalSchema('pt'),
  es: generalSchema('es'),
  en: generalSchema('en'),
};

export const sampleMessages = {
  pt: sampleSchema('pt'),
  es: sampleSchema('es'),
  en: sampleSchema('en'),
};
export type SampleMessage = z.input<typeof sampleMessages.pt>;

export const messageReply = z.object({
  ID_Envio: z.string().describe("Of a customer's samples, the number of the request."),
  Tracked: z.boolean().catch(false).describe('Whether it made samples for the customer to follow.'),
});
export type MessageReply = z.infer<typeof messageReply>;
