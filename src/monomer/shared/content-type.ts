import { z } from 'zod';

// Loose objects throughout: what this code does not know must survive a save or an export.

const bounds = z.looseObject({ min: z.number().nullish(), max: z.number().nullish() });
const pattern = z.looseObject({ pattern: z.string(), flags: z.string().nullish() });
const names = z.union([z.string(), z.array(z.string())]);

const rule = z.looseObject({
  message: z.string().nullish(),
  unique: z.boolean().optional(),
  in: z.array(z.union([z.string(), z.number()])).optional(),
  size: bounds.optional(),
  range: bounds.optional(),
  dateRange: z.looseObject({ min: z.string().nullish(), max: z.string().nullish() }).optional(),
  regexp: pattern.optional(),
  prohibitRegexp: pattern.optional(),
  linkContentType: names.optional(),
  linkMimetypeGroup: names.optional(),
  assetFileSize: bounds.optional(),
  assetImageDimensions: z
    .looseObject({ width: bounds.nullish(), height: bounds.nullish() })
    .optional(),
  enabledNodeTypes: z.array(z.string()).optional(),
  enabledMarks: z.array(z.string()).optional(),
});

/** Resource links state their rules as an object, every other node as a list. */
const nodeRules = z.union([
  z.array(rule),
  z.looseObject({ validations: z.array(rule).optional() }),
]);

export const validationSchema = rule.extend({ nodes: z.record(z.string(), nodeRules).optional() });

const linkType = z.enum(['Entry', 'Asset']);

export const fieldSchema = z.looseObject({
  id: z.string(),
  name: z.string(),
  type: z.enum([
    'Symbol',
    'Text',
    'RichText',
    'Integer',
    'Number',
    'Date',
    'Boolean',
    'Object',
    'Location',
    'Link',
    'ResourceLink',
    'Array',
  ]),
  linkType: linkType.optional(),
  items: z
    .looseObject({
      type: z.enum(['Symbol', 'Link', 'ResourceLink']),
      linkType: linkType.optional(),
      validations: z.array(validationSchema).optional(),
    })
    .optional(),
  localized: z.boolean().optional(),
  required: z.boolean().optional(),
  disabled: z.boolean().optional(),
  omitted: z.boolean().optional(),
  validations: z.array(validationSchema).optional(),
  defaultValue: z.record(z.string(), z.unknown()).optional(),
});

export const contentTypeSchema = z.looseObject({
  sys: z.looseObject({ id: z.string() }),
  name: z.string(),
  description: z.string().nullish(),
  displayField: z.string().nullish(),
  fields: z.array(fieldSchema),
});

export type Validation = z.infer<typeof validationSchema>;
export type Field = z.infer<typeof fieldSchema>;
export type ContentType = z.infer<typeof contentTypeSchema>;

/** The fields that the delivery APIs show. */
export function deliveredFields(type: ContentType): Field[] {
  return type.fields.filter((field) => !field.omitted);
}

/** What a link, or a list of links, points at. */
export function linkTypeOf(field: Field): 'Entry' | 'Asset' | undefined {
  const link = field.type === 'Array' ? field.items : field;
  return link?.type === 'Link' ? link.linkType : undefined;
}

/** The content types that a link field accepts. Empty means any. */
export function allowedContentTypes(field: Field): string[] {
  const rules = (field.type === 'Array' ? field.items?.validations : field.validations) ?? [];
  return [...new Set(rules.flatMap((each) => each.linkContentType ?? []))];
}

/** The most items that a list may hold, where a size validation says so. */
export function maxSize(rules: readonly Validation[] = []): number | undefined {
  return rules.find((each) => typeof each.size?.max === 'number')?.size?.max ?? undefined;
}
