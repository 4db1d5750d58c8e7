// The two calls of the DSL that make entries from others. The planner does not say which came from
// which, and misses links in rich text, so here they are watched and their links are left to us.
import type { MigrationFunction } from 'contentful-migration';
import { z } from 'zod';
import type { Batch } from './plan';

export interface Making {
  /** A move puts a new entry in the place of the old. Otherwise the old one links to the new. */
  isMove: boolean;
  /** The content type of what is made. */
  type: string;
  shouldPublish?: boolean | 'preserve';
  updatesReferences: boolean;
  /** What `identityKey` gave, by the id of each entry that something is made from. */
  keys: Map<string, unknown>;
}

/** By the function that the planner is given, which comes back in its plan. */
const makings = new WeakMap<object, Making>();

/** The planner awaits both functions and names the entry, though its types say neither. */
function watch<Fields, Output>(
  making: Making,
  skip: readonly string[],
  identityKey: (fields: Fields) => string | Promise<string>,
  make: (fields: Fields, locale: string, entry: { id: string }) => Output,
): {
  identityKey: (fields: Fields) => Promise<string>;
  make: (...parts: Parameters<typeof make>) => Promise<Output | undefined>;
} {
  let key: string | undefined;
  const keyed = async (fields: Fields): Promise<string> => (key = await identityKey(fields));
  makings.set(keyed, making);
  return {
    identityKey: keyed,
    async make(fields, locale, entry) {
      const output = skip.includes(entry.id) ? undefined : await make(fields, locale, entry);
      if (output !== undefined) making.keys.set(entry.id, key);
      return output;
    },
  };
}

export function watched(run: MigrationFunction, skip: readonly string[]): MigrationFunction {
  return (migration, context) =>
    run(
      {
        ...migration,
        transformEntriesToType(options) {
          const { shouldPublish, updateReferences = false } = options;
          const making = {
            isMove: true,
            type: options.targetContentType,
            shouldPublish,
            updatesReferences: updateReferences,
            keys: new Map(),
          };
          const { identityKey, make } = watch(
            making,
            skip,
            options.identityKey,
            options.transformEntryForLocale,
          );
          migration.transformEntriesToType(
            Object.assign(
              { ...options, shouldPublish: shouldPublish ?? 'preserve', updateReferences: false },
              { identityKey, transformEntryForLocale: make },
            ),
          );
        },
        deriveLinkedEntries(options) {
          const { shouldPublish } = options;
          const making = {
            isMove: false,
            type: options.derivedContentType,
            shouldPublish,
            updatesReferences: false,
            keys: new Map(),
          };
          const { identityKey, make } = watch(
            making,
            skip,
            options.identityKey,
            options.deriveEntryForLocale,
          );
          migration.deriveLinkedEntries(
            Object.assign({ ...options }, { identityKey, deriveEntryForLocale: make }),
          );
        },
      },
      context,
    );
}

const call = z.object({ identityKey: z.instanceof(Function) }).optional();
const payload = z.object({ entryTransformationToType: call, derivation: call });

export function makingOf({ intent }: Batch): Making | undefined {
  const { entryTransformationToType, derivation } = payload.parse(
    (intent.intents?.[0] ?? intent).toRaw().payload,
  );
  const identityKey = (entryTransformationToType ?? derivation)?.identityKey;
  return identityKey && makings.get(identityKey);
}
