// The errors that a failed bulk action or release gives for each of its items.
import { z } from 'zod';
import { ApiError } from '../data/api';
import type { Space } from '../data/space';
import type { Item } from '../store/draft';
import { problemAt, problemsOfError, type Problem } from './problems';

const link = z.object({ sys: z.object({ linkType: z.string(), id: z.string() }) });
const runError = z.object({
  details: z.object({ errors: z.array(z.object({ entity: link, error: z.unknown() })) }),
});

function errorsIn(error: unknown): { kind: string; id: string; failure: ApiError }[] {
  return (runError.safeParse(error).data?.details.errors ?? []).map(
    ({ entity: { sys }, error: body }) => ({
      kind: sys.linkType,
      id: sys.id,
      failure: new ApiError(422, body),
    }),
  );
}

export function hasVersionMismatch(error: unknown): boolean {
  return errorsIn(error).some(({ failure }) => failure.id === 'VersionMismatch');
}

/** An error that names no field stands at its item's title. */
export function failuresOf(error: unknown, items: readonly Item[], space: Space): Problem[] {
  return errorsIn(error).flatMap(({ kind, id, failure }) => {
    const item = items.find((each) => each.id === id && each.kind === kind);
    if (!item) return [];
    const named = problemsOfError(item, failure, space.defaultLocale);
    const field = space.typeOf(item.entity)?.displayField ?? 'title';
    const cause = { name: 'invalid', message: failure.message };
    return named.length > 0 ? named : problemAt(item, field, space.defaultLocale, cause);
  });
}
