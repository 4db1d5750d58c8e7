import { z } from 'zod';
import type { Validation } from '../../shared/content-type';
import { focalPoint } from '../../shared/focal-point';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function hasValue(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** An emptied field has no value, so that it falls back and counts as missing. */
export function unlessEmpty<Value extends { length: number }>(value: Value): Value | undefined {
  return value.length > 0 ? value : undefined;
}

/** The only values that a field accepts, where it has an `in` rule. */
export function choicesOf(rules: readonly Validation[] = []): (string | number)[] | undefined {
  return rules.find((rule) => rule.in)?.in;
}

const assetFile = z.object({
  fileName: z.string(),
  contentType: z.string().catch(''),
  url: z.string().optional(),
  details: z
    .object({
      size: z.number().optional(),
      image: z
        .object({ width: z.number(), height: z.number(), focus: focalPoint.optional() })
        .optional(),
    })
    .optional()
    .catch(undefined),
});

export type AssetFile = z.infer<typeof assetFile>;

export function fileOf(value: unknown): AssetFile | undefined {
  return assetFile.safeParse(value).data;
}
