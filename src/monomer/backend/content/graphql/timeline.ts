// `query @timeline(where: …)` previews the content as it will be.
import {
  getDirectiveValues,
  getOperationAST,
  getVariableValues,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { z } from 'zod';
import { parseDate } from '../../../shared/values/dates';
import { ApiError } from '../errors';
import { atMoment } from '../releases/timeline';
import type { Scope } from '../service';
import { QueryError } from './errors';
import type { GraphqlRequest } from './request';

/** Not among the generated types, since a site's queries get it only as they are sent. */
export const timelineDefinition = `
  input TimelineFilterInput { release_lte: String timestamp_lte: DateTime }
  directive @timeline(where: TimelineFilterInput!) on QUERY
`;

const moment = z.object({
  where: z.object({
    release_lte: z.string().nullish(),
    timestamp_lte: z.string().transform(parseDate).nullish(),
  }),
});

/** The scope to read, if the query has the directive. */
export async function timelineOf(
  scope: Scope,
  schema: GraphQLSchema,
  request: Omit<GraphqlRequest, 'query'> & { document: DocumentNode; mayPreview: boolean },
): Promise<Scope | undefined> {
  const operation = getOperationAST(request.document, request.operationName);
  const directive = schema.getDirective('timeline');
  if (!directive || !operation?.directives?.some(({ name }) => name.value === directive.name))
    return undefined;
  if (!request.mayPreview)
    throw new QueryError('ACCESS_TOKEN_INVALID', '@timeline needs the preview token.');
  const { coerced } = getVariableValues(
    schema,
    operation.variableDefinitions ?? [],
    request.variables ?? {},
  );
  // Running the query says what is wrong with its variables.
  if (!coerced) return undefined;
  const { data, error } = moment.safeParse(getDirectiveValues(directive, operation, coerced));
  if (!data) throw new QueryError('INVALID_ARGUMENT', z.prettifyError(error));
  const { release_lte: release, timestamp_lte: time } = data.where;
  return atMoment(scope, { release: release ?? undefined, time: time ?? undefined }).catch(
    (cause: unknown) => {
      throw cause instanceof ApiError ? new QueryError('INVALID_ARGUMENT', cause.message) : cause;
    },
  );
}
