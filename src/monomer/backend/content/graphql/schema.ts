import {
  buildSchema,
  GraphQLError,
  parse,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { deliveredFields, type ContentType } from '../../../shared/content-type';
import { typeName } from '../../../shared/graphql-names';
import { messageOf } from '../../../shared/user-error';
import { repeatedIn } from '../../../shared/values/json';
import type { Model } from '../store/model';
import { bindAssets } from './asset-resolvers';
import { Bindings } from './bindings';
import { bindEntries } from './entry-resolvers';
import { QueryError } from './errors';
import { schemaFieldName } from './filter-fields';
import { bindRoots } from './root-resolvers';
import { bindScalars } from './scalars';
import { timelineDefinition } from './timeline';
import { typeDefinitions } from './type-definitions';

type CheckedDocument = { document?: DocumentNode; errors?: readonly GraphQLError[] };

export interface CompiledSchema {
  schema: GraphQLSchema;
  costs: Bindings['costs'];
  /** Queries by their text, parsed and validated once. */
  documents: LRUCache<string, CheckedDocument>;
}

const reservedFieldNames = ['sys', 'linkedFrom', 'contentfulMetadata'];
const compiledSchemas = new WeakMap<Model, CompiledSchema>();

export function schemaOf(model: Model): CompiledSchema {
  const compiled = compiledSchemas.get(model) ?? compile(model);
  compiledSchemas.set(model, compiled);
  return compiled;
}

function compile(model: Model): CompiledSchema {
  const schema = build([...model.types.values()]);
  const bindings = new Bindings(schema);
  bindScalars(schema);
  bindRoots(bindings, model);
  bindAssets(bindings);
  bindEntries(bindings, model);
  const documents = new LRUCache<string, CheckedDocument>({
    max: 300,
    memoMethod: (query) => check(schema, query),
  });
  return { schema, costs: bindings.costs, documents };
}

function build(types: readonly ContentType[]): GraphQLSchema {
  for (const type of types) {
    const names = deliveredFields(type).map(schemaFieldName);
    const [fieldName] = repeatedIn([...reservedFieldNames, ...names]);
    if (fieldName) {
      const contentTypeId = type.sys.id;
      const message = `The content type "${contentTypeId}" has a second field named ${fieldName}.`;
      throw new QueryError('COLLIDING_FIELD_NAMES', message, { contentTypeId, fieldName });
    }
  }
  const [repeated] = repeatedIn(types.map(({ sys }) => typeName(sys.id)));
  if (repeated) {
    const ids = types.map(({ sys }) => sys.id).filter((id) => typeName(id) === repeated);
    const message = `The content types ${ids.join(' and ')} are both named ${repeated}.`;
    throw new QueryError('COLLIDING_TYPE_NAMES', message, { collidingContentTypeIds: ids });
  }
  try {
    return buildSchema(typeDefinitions(types) + timelineDefinition);
  } catch (error) {
    // What is left is a content type that has the name of another's collection, union or filter.
    const [cause] = messageOf(error).split('\n');
    throw new QueryError('COLLIDING_TYPE_NAMES', `No schema can be built. ${cause}`);
  }
}

function check(schema: GraphQLSchema, query: string): CheckedDocument {
  try {
    const document = parse(query);
    const errors = validate(schema, document);
    return errors.length > 0 ? { errors } : { document };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    if (error instanceof RangeError)
      return { errors: [new GraphQLError('The query is nested too deep.')] };
    throw error;
  }
}
