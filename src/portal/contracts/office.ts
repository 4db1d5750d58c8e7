// What the back office reads and sends.
import { email, optionalLine, requiredLine, requiredText } from 'monomer/forms';
import * as z from 'zod';
import { listQuery } from './account-staff';
import { languages } from './account-terms';
import { distributorSchema, ownerSchema, userSchema } from './accounts';
import { addressSchema } from './address';
import { fieldLimits, problems } from './form-rules';
import { orderSchema } from './orders';
import {
  accountStatuses,
  contactCategories,
  messageStatuses,
  orderStatuses,
  portalLimits,
  sampleStatuses,
} from './portal-terms';
import { lineSchema, sampleSchema } from './samples';

export const messageQuery = listQuery.extend({ category: optionalLine().default('') });
export type MessageQuery = z.infer<typeof messageQuery>;

const counts = z.record(z.string(), z.number()).describe('By status, whichever was asked for.');

export interface Listed<Item> {
  items: Item[];
  total: number;
  counts: Record<string, number>;
}

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Listed<Item>> {
  return z.object({ items: z.array(item), total: z.number(), counts });
}

const status = z.enum([...sampleStatuses, ...orderStatuses]);

const amendment = z.object({
  is: z.enum(['corrected', 'attached', 'removed']),
  document: z.string().optional(),
});
/** A change to an order's lines or PDFs. */
export type Amendment = z.infer<typeof amendment>;

const handling = z.object({
  Customer: z.object({
    Id: z.string(),
    Name: z.string(),
    Email: z.string(),
    Company: z.string(),
    IsDeleted: z.boolean().optional(),
  }),
  Note: z.string().describe('What the customer wrote with the request.'),
  Next: z.array(status).describe('The statuses that it may move to.'),
  Log: z.array(
    z.object({
      Status__c: status,
      StatusDate: z.string(),
      By: z.string(),
      TrackingCode: z.string().optional().describe('If this change set it.'),
      Amendment: amendment.optional(),
    }),
  ),
});
export type Handling = z.infer<typeof handling>;

export const staffSample = sampleSchema.extend(handling.shape);
export type StaffSample = z.infer<typeof staffSample>;

export const staffOrder = orderSchema.extend(handling.shape);
export type StaffOrder = z.infer<typeof staffOrder>;

export const moveRequest = z
  .object({
    Status__c: status,
    TrackingCode: optionalLine(portalLimits.trackingCode),
    WholeRequest: z.boolean().describe("Also moves the request's lines that have the same status."),
  })
  .partial()
  .refine((move) => move.Status__c !== undefined || move.TrackingCode !== undefined, {
    path: ['Status__c'],
    error: 'Give Status__c or TrackingCode',
  });
export type MoveRequest = z.infer<typeof moveRequest>;

export const senderFields = [
  'Nome_Completo',
  'Nome_Empresa',
  'Email',
  'Telefone',
  'CNPJ',
  'Localidade',
  'Cidade',
  'Estado',
  'Pais',
] as const;

export const messageContent = z.object({
  Sender: z.partialRecord(z.enum(senderFields), z.string()).describe('Empty in a report.'),
  Idioma: z.enum(languages).optional(),
  Assunto: z.string(),
  Mensagem: z.string(),
  Items: z.array(lineSchema.partial({ Quantity__c: true, Quantity_Type__c: true })),
  ShippingAddress: addressSchema.optional().describe("Where a visitor's samples are to go."),
});
export type MessageContent = z.infer<typeof messageContent>;

export const staffMessage = messageContent.extend({
  Id: z.string(),
  Category: z.enum(contactCategories),
  CreatedDate: z.string().describe('Of a report, the day alone.'),
  AccountId: z.string().nullable(),
  Status: z.enum(messageStatuses),
  Handled: z.object({ By: z.string(), Date: z.string() }).nullable(),
  Answers: z.array(z.object({ By: z.string(), Date: z.string(), Text: z.string() })),
});
export type StaffMessage = z.infer<typeof staffMessage>;

export const messageChange = staffMessage.pick({ Status: true });

export const messageAnswer = z.object({ Text: requiredText() });

export const staffAccount = z.object({
  Id: z.string(),
  Name: z.string(),
  Cnpj: z.string(),
  Owner: ownerSchema,
  Distributor_Agent__r: distributorSchema.nullable(),
  Status: z.enum(accountStatuses),
  HasOwnSeller: z.boolean(),
  DeletedDate: z.string().optional().describe('When the customer deleted it.'),
  CreatedDate: z.string(),
  Contact: userSchema.omit({ Account: true }),
});
export type StaffAccount = z.infer<typeof staffAccount>;

const line = optionalLine().default('');
const optionalEmail = optionalLine(fieldLimits.email)
  .refine((text) => !text || email.safeParse(text).success, problems.email)
  .default('');

export const ownerRequest = z.object({
  CommunityNickname: requiredLine(),
  Email: email,
  Phone: line,
  CompanyName: line,
  Street: line,
  PostalCode: line,
  City: line,
  Country: line,
  Call_Center_Phone__c: line,
  Call_Center_Email__c: optionalEmail,
});

export const distributorRequest = z.object({
  Federal_Company_Name__c: requiredLine(),
  Distributor_Email__c: optionalEmail,
  Phone: line,
  BillingCountry: line,
});

export const assignment = z.object({
  Owner: ownerRequest.nullish().describe('Null gives the default seller.'),
  Distributor_Agent__r: distributorRequest.nullish().describe('Null removes it.'),
});

export const overviewSchema = z.object({
  Samples: counts,
  Orders: counts,
  Messages: counts,
  Accounts: counts,
  MostRequested: z.array(lineSchema.shape.Product__r.extend({ Requests: z.number() })),
});
export type Overview = z.infer<typeof overviewSchema>;
