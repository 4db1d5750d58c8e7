import type { z } from 'zod';
import { TooLargeError } from '../../shared/body';
import { currentRequestId, requestIdFrom } from '../../shared/request-id';
import type { Path, Problem } from '../../shared/values/rules';
import { storeFault } from '../database/faults';
import { log } from '../log';

export const managementMediaType = 'application/vnd.contentful.management.v1+json';

const statuses = {
  BadRequest: 400,
  InvalidQuery: 400,
  AccessTokenInvalid: 401,
  AccessDenied: 403,
  NotFound: 404,
  VersionMismatch: 409,
  ReleaseConflict: 409,
  ChangesWanted: 409,
  RequestTooLarge: 413,
  ValidationFailed: 422,
  InvalidEntry: 422,
  UnresolvedLinks: 422,
  ServerError: 500,
  ServiceUnavailable: 503,
  InsufficientStorage: 507,
} as const;

export type { Path, Problem };

/** A refusal, in the terms of the Management API. */
export class ApiError extends Error {
  constructor(
    readonly id: keyof typeof statuses,
    message: string,
    readonly problems?: readonly Problem[],
  ) {
    super(message);
  }
}

export function notFound(what: string): ApiError {
  return new ApiError('NotFound', `${what} could not be found.`);
}

export function describeProblem({ path, details }: Problem): string {
  return path.length > 0 ? `${path.join('.')}: ${details}` : details;
}

const problemsReported = 100;

export function invalid(
  problems: readonly Problem[],
  id: ApiError['id'] = 'ValidationFailed',
): ApiError {
  const summary = problems.slice(0, 3).map(describeProblem).join(' ');
  return new ApiError(id, `Validation error. ${summary}`, problems.slice(0, problemsReported));
}

export function refuseIfAny(problems: readonly Problem[], id?: ApiError['id']): void {
  if (problems.length > 0) throw invalid(problems, id);
}

export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.map(({ code, path, message }) => ({
    name: code === 'invalid_type' ? 'type' : 'invalid',
    path: path.map((step) => (typeof step === 'number' ? step : String(step))),
    details: message,
  }));
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw invalid(problemsOf(parsed.error));
  return parsed.data;
}

/** Logs a fault of our own, and gives what the client may know of it. */
export function reportFault(err: unknown, requestId: string): string {
  const fault = storeFault(err);
  if (fault) return fault.message;
  log.error({ err, requestId }, 'A request failed');
  return `The request failed. The backend's log has the cause, under ${requestId}.`;
}

export function asApiError(error: unknown, requestId: string): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof TooLargeError) {
    return new ApiError('RequestTooLarge', `The request is too large. ${error.message}`);
  }
  const fault = storeFault(error);
  if (fault) {
    const id = fault.status === 503 ? 'ServiceUnavailable' : 'InsufficientStorage';
    return new ApiError(id, fault.message);
  }
  return new ApiError('ServerError', reportFault(error, requestId));
}

/** As it stands inside the record of an action that failed. */
export function errorBody({ id, message, problems = [] }: ApiError): object {
  return { sys: { type: 'Error', id }, message, details: { errors: problems } };
}

export function refuseIf(
  isRefused: boolean,
  { sys, title }: { sys: { type: string; id: string }; title?: unknown },
  reason: string,
): void {
  const name = typeof title === 'string' ? title : sys.id;
  if (isRefused) throw new ApiError('BadRequest', `The ${sys.type} "${name}" ${reason}.`);
}

export function errorResponse(error: unknown): Response {
  const requestId = requestIdFrom(currentRequestId());
  const { id, message, problems } = asApiError(error, requestId);
  const details = problems ? { errors: problems } : {};
  return Response.json(
    { sys: { type: 'Error', id }, message, details, requestId },
    {
      status: statuses[id],
      headers: { 'content-type': managementMediaType, 'x-contentful-request-id': requestId },
    },
  );
}
