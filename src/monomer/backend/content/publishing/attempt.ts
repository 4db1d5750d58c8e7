import { sql as fragment } from 'kysely';
import { errorBody } from '../errors';
import { linkTo } from '../releases/stages';
import type { Scope } from '../service';
import { Refused } from './go-live';

export interface Outcome {
  status: 'succeeded' | 'failed';
  error?: object;
}

export function refusalBody({ failures, message }: Refused, id: string): object {
  const errors = failures.map((failure) => ({
    entity: linkTo(failure),
    error: errorBody(failure.error),
  }));
  return { sys: { type: 'Error', id }, message, details: { errors } };
}

/** Undoes work that is refused, or only rehearsed, while the transaction goes on to record that. */
export async function attempt(
  { sql }: Scope,
  { errorId, isRehearsal }: { errorId: string; isRehearsal: boolean },
  work: () => Promise<unknown>,
): Promise<Outcome> {
  const undo = (): Promise<unknown> => fragment`rollback to savepoint attempt`.execute(sql);
  await fragment`savepoint attempt`.execute(sql);
  try {
    await work();
    if (isRehearsal) await undo();
    return { status: 'succeeded' };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    await undo();
    return { status: 'failed', error: refusalBody(error, errorId) };
  }
}
