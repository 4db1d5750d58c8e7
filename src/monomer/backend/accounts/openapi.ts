import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import type { Operation } from '../../../portal/contracts/account-operations';
import { accountRoutes, type AccountRoute } from '../../../portal/contracts/account-routing';

const errorReply = z.object({
  errorMessage: z.string(),
  errors: z.record(z.string(), z.array(z.string())).describe('Texts by field or by code.'),
});

const idempotencyKey = { name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } };

const fileForm = { type: 'object', properties: { file: { type: 'string', format: 'binary' } } };

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io });
  return described;
}

function asJson(schema: object): object {
  return { 'application/json': { schema } };
}

function parametersOf({ path, operation }: AccountRoute): object[] {
  const { properties = {}, required = [] } = schemaOf(operation.query ?? z.object(), 'input');
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  return [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...(operation.isIdempotent ? [idempotencyKey] : []),
  ];
}

function responsesOf({ path, operation }: AccountRoute): object {
  const { access, query, body, reply, status = 200, refusals = [] } = operation;
  const implied = [
    ...((query ?? body) ? [400] : []),
    ...(typeof access === 'string' ? [] : [401, 403]),
    ...(path.includes('{') ? [404] : []),
    ...(body ? [413] : []),
  ];
  const content = reply === 'file' ? { '*/*': {} } : reply && asJson(schemaOf(reply, 'output'));
  const error = asJson({ $ref: '#/components/schemas/Error' });
  const failures = [...implied, ...refusals].map(
    (code) => [code, { description: STATUS_CODES[code], content: error }] as const,
  );
  return {
    [status]: { description: STATUS_CODES[status], content },
    ...Object.fromEntries(failures),
  };
}

function bodyOf({ body, takesFile }: Operation): object | undefined {
  if (takesFile)
    return { required: true, content: { 'multipart/form-data': { schema: fileForm } } };
  return body && { required: true, content: asJson(schemaOf(body, 'input')) };
}

function accessOf({ access }: Operation): object {
  if (access === 'anyone') return { security: [] };
  if (access === 'optional') return { security: [{}, { token: [] }] };
  return { security: [{ token: [] }], description: `Roles: ${access.join(', ')}.` };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of accountRoutes) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = {
      operationId: route.name,
      summary: route.operation.summary,
      ...accessOf(route.operation),
      parameters: parametersOf(route),
      requestBody: bodyOf(route.operation),
      responses: responsesOf(route),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Account API', version: '1', description: 'Paths ignore case.' },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: { Error: schemaOf(errorReply, 'output') },
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
