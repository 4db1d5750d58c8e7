import { requiredLine } from 'monomer/forms';
import * as z from 'zod';
import { orderStatuses, portalLimits, units } from './portal-terms';
import { lineSchema, productReference, trackedSchema } from './samples';

const status = z.enum(orderStatuses);

export const orderDocument = z.object({ Id: z.string(), Name: z.string(), Size: z.number() });
export type OrderDocument = z.infer<typeof orderDocument>;

export const orderSchema = trackedSchema.extend({
  Status__c: status,
  History: z
    .array(z.object({ Status__c: status, StatusDate: z.string() }))
    .describe('Oldest first.'),
  Items: z.array(lineSchema),
  Documents: z.array(orderDocument),
});
export type Order = z.infer<typeof orderSchema>;

export const orderList = z.array(orderSchema);

const orderLine = z.object({
  Product__r: productReference.describe('Its sku, or its exact name in any language.'),
  Quantity__c: z.number().positive().max(portalLimits.orderQuantity),
  Quantity_Type__c: z.enum(units),
});

export type OrderLine = z.infer<typeof orderLine>;

const orderLines = z.array(orderLine).min(1).max(portalLimits.lines);

export const orderRequest = z.object({ AccountId: requiredLine(), Items: orderLines });

export const orderCorrection = z.object({
  Items: orderLines,
  Replaces: z.array(lineSchema).optional().describe('Refuses with 409 if the order has others.'),
});
