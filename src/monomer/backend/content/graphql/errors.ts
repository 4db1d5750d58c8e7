import { GraphQLError } from 'graphql';
import { ApiError, reportFault } from '../errors';

const statuses = {
  ACCESS_TOKEN_MISSING: 401,
  ACCESS_TOKEN_INVALID: 401,
  UNKNOWN_SPACE: 400,
  UNKNOWN_ENVIRONMENT: 400,
  COLLIDING_TYPE_NAMES: 422,
  COLLIDING_FIELD_NAMES: 422,
  INVALID_REQUEST: 400,
  MISSING_QUERY: 400,
  INVALID_QUERY: 400,
  INVALID_ARGUMENT: 400,
  QUERY_TOO_BIG: 400,
  TOO_COMPLEX_QUERY: 400,
  RESPONSE_TOO_BIG: 400,
  INTERNAL_SERVER_ERROR: 500,
  // These cost only their own place in the data.
  UNKNOWN_LOCALE: 200,
  UNRESOLVABLE_LINK: 200,
  UNEXPECTED_LINKED_CONTENT_TYPE: 200,
  UNREPRESENTABLE_VALUE: 200,
} as const;

export class QueryError extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof statuses,
    message: string,
    readonly details?: Record<string, unknown>,
  ) {
    super(message);
    this.status = statuses[code];
  }
}

function asQueryError(error: unknown, requestId: string): QueryError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  if (cause instanceof QueryError) return cause;
  if (cause instanceof ApiError) return new QueryError('INVALID_ARGUMENT', cause.message);
  if (located && cause instanceof GraphQLError) {
    // With a path it is about a value, such as an integer past GraphQL's 32 bits.
    return new QueryError(
      located.path ? 'UNREPRESENTABLE_VALUE' : 'INVALID_QUERY',
      located.message,
    );
  }
  return new QueryError('INTERNAL_SERVER_ERROR', reportFault(cause, requestId));
}

/** An item of `errors`, and the status that it gives the response. */
export function describeError(
  error: unknown,
  requestId: string,
): { status: number; item: unknown } {
  const { status, code, message, details } = asQueryError(error, requestId);
  const { locations, path } =
    error instanceof GraphQLError ? error : { locations: undefined, path: undefined };
  const extensions = { contentful: { code, requestId, details } };
  return { status, item: { message, locations, path, extensions } };
}
