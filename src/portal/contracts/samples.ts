import { optionalLine, requiredLine } from 'monomer/forms';
import * as z from 'zod';
import { addressSchema, wholeAddress } from './address';
import { portalLimits, sampleStatuses, units } from './portal-terms';

/** A product by its sku. */
export const productReference = z.object({ External_Id__c: requiredLine() });

/** Without `id`, every record of the customer. With it, those that have this number. */
export const recordQuery = z.object({ id: optionalLine().default('') });

export const quantityProblem = `Ask for 1 to ${portalLimits.sampleQuantity} of each product, or up to ${portalLimits.fineSampleQuantity} grams or millilitres`;

/** Forms and older clients send a number as text. */
export const sampleQuantity = z
  .union([z.number(), z.string()], quantityProblem)
  .pipe(
    z.coerce
      .number<string | number>(quantityProblem)
      .int(quantityProblem)
      .min(1, quantityProblem)
      .max(portalLimits.fineSampleQuantity, quantityProblem),
  );

const sampleLine = z.object({
  Product__r: productReference,
  Quantity__c: sampleQuantity,
  Quantity_Type__c: z.enum(units).optional().describe("Unless it is given, the product's first."),
  ShippingAddress: wholeAddress
    .optional()
    .describe("The first that is given counts for the whole request. With none, the account's."),
});
export type SampleLine = z.infer<typeof sampleLine>;

export const sampleRequest = z.array(sampleLine).min(1).max(portalLimits.lines);

export const lineSchema = z.object({
  Product__r: z.object({
    External_Id__c: z.string(),
    Name: z.string().describe('As it was when the record was made.'),
  }),
  Quantity__c: z.number(),
  Quantity_Type__c: z.enum(units),
});
export type Line = z.infer<typeof lineSchema>;

/** What samples and orders have in common. */
export const trackedSchema = z.object({
  Id: z.string(),
  Name: z.string().describe('The number. The lines of a sample request share it.'),
  CreatedDate: z.string(),
  Owner: z.object({ Name: z.string(), Email: z.string() }).describe("The account's seller."),
  StatusDate: z.string(),
  TrackingCode: z.string().nullable(),
  ShippingAddress: addressSchema.nullable().catch(null).describe('Kept from when it was made.'),
});

const status = z.enum(sampleStatuses);

export const sampleSchema = trackedSchema.extend({
  ...lineSchema.shape,
  Status__c: status,
  History: z
    .array(z.object({ Status__c: status, StatusDate: z.string() }))
    .describe('Oldest first.'),
});
export type Sample = z.infer<typeof sampleSchema>;

export const sampleList = z.array(sampleSchema);
