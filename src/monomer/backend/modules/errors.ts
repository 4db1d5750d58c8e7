import { TooLargeError } from '../../shared/body';
import { storeFault } from '../database/faults';
import { log } from '../log';

interface Extras {
  /** Texts by field or by code. */
  errors?: Record<string, string[] | undefined>;
  headers?: Record<string, string>;
}

export class AccountError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly extras: Extras = {},
  ) {
    super(message);
  }
}

function asAccountError(error: unknown): AccountError {
  if (error instanceof AccountError) return error;
  if (error instanceof TooLargeError) {
    return new AccountError(413, `The request is too large. ${error.message}`);
  }
  const fault = storeFault(error);
  if (fault) return new AccountError(fault.status, fault.message);
  log.error({ err: error }, 'An account request failed');
  return new AccountError(500, 'The request failed. The log has the cause.');
}

export function errorResponse(error: unknown): Response {
  const { status, message, extras } = asAccountError(error);
  const { errors = {}, headers } = extras;
  return Response.json({ errorMessage: message, errors }, { status, headers });
}

export function signInFirst(): AccountError {
  return new AccountError(401, 'Log in, and send the access token as "Bearer <token>".');
}

/** A refusal that a client can tell by the name of a field, or by a code. */
export function refusal(status: number, name: string, message: string): AccountError {
  return new AccountError(status, message, { errors: { [name]: [message] } });
}
