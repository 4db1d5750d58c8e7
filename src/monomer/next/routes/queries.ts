import { getOperationAST, type DocumentNode } from 'graphql';
import { z } from 'zod';
import type { ModelTypes } from '../../engine/content/model';
import { log } from '../../engine/log';
import { parseJson, readLimited, Refusal, refusing } from '../../engine/refusals';
import { servicesOf } from '../../engine/services';
import { messageOf } from '../../shared/user-error';
import type { Site } from '../site';

const maxBodyBytes = 8 * 1024;
const asked = z.object({
  operationName: z.string(),
  variables: z.record(z.string(), z.unknown()).optional(),
});

/** Answers Apollo Client on published content. A browser names one of these queries, and no other. */
export function queryRoute<Types extends ModelTypes>(
  site: Site<Types>,
  documents: readonly DocumentNode[],
): (request: Request) => Promise<Response> {
  const byName = new Map(documents.map((each) => [getOperationAST(each)?.name?.value, each]));
  return (request) =>
    refusing(async () => {
      const body = asked.safeParse(parseJson(await readLimited(request, maxBodyBytes))).data;
      const document = body && byName.get(body.operationName);
      if (!document) throw new Refusal(400, 'BadRequest', 'The site has no such query.');
      // Past the last good replies, since a visitor's bad variables are no sign of an outage.
      const { data } = await servicesOf(site.parts)
        .source.client.direct.query(document, body.variables)
        .catch((error: unknown) => {
          log.warn({ query: body.operationName, cause: messageOf(error) }, 'A query failed');
          throw new Refusal(502, 'BadGateway', 'The CMS did not answer this query.');
        });
      return Response.json({ data });
    });
}
