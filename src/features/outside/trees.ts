import { z } from 'zod';
import { fetchJson, type OutsideOptions } from './fetch-json';

export interface Forest {
  trees?: number;
  carbonTons?: number;
}

const amount = z.union([
  z.number().min(0),
  z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .transform(Number),
]);
const schema = z.object({ tree_count: amount, co2_compensated_tons: amount });

/** The figures of the tree-planting service, or nothing if none is set. */
export async function fetchForest(options: OutsideOptions = {}): Promise<Forest | undefined> {
  const { TREES_API_URL: url } = options.variables ?? process.env;
  if (!url) return undefined;
  const reply = await fetchJson({ variable: 'TREES_API_URL', url, schema }, options);
  return { trees: reply.tree_count, carbonTons: reply.co2_compensated_tons };
}
