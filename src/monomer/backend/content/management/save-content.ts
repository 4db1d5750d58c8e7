// By its path: asked for the package, tsx picks an index.ts that it ships without its sources.
import jsonPatch from 'fast-json-patch/commonjs/core.js';
import { z } from 'zod';
import { TooLargeError } from '../../../shared/body';
import { contentLimits } from '../../../shared/content-limits';
import type { ContentType } from '../../../shared/content-type';
import { messageOf } from '../../../shared/user-error';
import { linkCountProblems, valueProblems } from '../../../shared/values/shape';
import type { StatedBasis } from '../../../shared/values/translation-bases';
import { findOwnFile } from '../assets/stored-files';
import { ApiError, invalid, parseBody, refuseIfAny, type Problem } from '../errors';
import { fileOf } from '../file-addresses';
import { serviceLimits } from '../limits';
import {
  contentSchema,
  link,
  type Content,
  type ContentBody,
  type ContentKind,
  type Fields,
} from '../resources';
import type { Scope } from '../service';
import { assetType } from '../store/asset-type';
import type { Model } from '../store/model';
import { shapeProblems } from '../values/shape';
import { checkVersion, refuseIfArchived, savedSys } from '../versions';
import { checkDepth, type Call } from './route';
import { storeDraft } from './store-draft';

function typeOfNewEntry(model: Model, { request }: Call): ContentType {
  const id = request.header('x-contentful-content-type');
  if (!id) throw new ApiError('BadRequest', 'A new entry needs X-Contentful-Content-Type.');
  const type = model.types.get(id);
  if (type) return type;
  const details = `The content type "${id}" does not exist or is not published.`;
  throw invalid([{ name: 'unknownContentType', path: ['sys', 'contentType'], details }]);
}

function withDefaults(fields: Fields, type: ContentType, model: Model): Fields {
  const filled = type.fields.flatMap(({ id, defaultValue = {} }) => {
    const defaults = Object.entries(defaultValue).filter(([code]) => model.locales.has(code));
    return defaults.length > 0
      ? [[id, { ...Object.fromEntries(defaults), ...fields[id] }] as const]
      : [];
  });
  return { ...fields, ...Object.fromEntries(filled) };
}

/** A client sends back the addresses that it was given, with host and space. */
async function withStoredAddresses(scope: Scope, fields: Fields): Promise<Fields> {
  if (!fields.file) return fields;
  const files = { ...fields.file };
  for (const [locale, value] of Object.entries(files)) {
    const file = fileOf(value);
    const own = file?.url && (await findOwnFile(scope, file.url));
    if (own) files[locale] = { ...file, url: own.address };
  }
  return { ...fields, file: files };
}

function tagProblems({ metadata }: ContentBody, model: Model, current?: Content): Problem[] {
  const held = (current?.metadata?.tags ?? []).map(({ sys }) => sys.id);
  return (metadata?.tags ?? []).flatMap(({ sys: { id } }, index) => {
    if (model.tags.has(id) || held.includes(id)) return [];
    const details = `There is no tag "${id}".`;
    return { name: 'notResolvable', path: ['metadata', 'tags', index], details };
  });
}

/** Not in the hosted API: the sources that translations in this save are right for. */
const statedSchema = z.object({
  translatedFrom: z
    .array(z.object({ field: z.string(), locale: z.string(), source: z.unknown() }))
    .max(1000)
    .default([]),
});

function basisProblems(stated: readonly StatedBasis[], type: ContentType): Problem[] {
  return stated.flatMap(({ field: id, source }, index) => {
    const path = ['translatedFrom', index];
    const field = type.fields.find((each) => each.id === id);
    // A translation may be right although its source is empty.
    if (field) return source === null ? [] : valueProblems(field, source, [...path, 'source']);
    return { name: 'unknown', path, details: `There is no field "${id}".` };
  });
}

export async function saveContent(scope: Scope, kind: ContentKind, call: Call): Promise<Content> {
  const { records, model } = scope;
  const current = await records.find(kind, call.id);
  const sys = savedSys(kind, current, call);
  if (current) refuseIfArchived(current, 'edited');
  const body = parseBody(contentSchema, call.body ?? {});

  const { translatedFrom } = parseBody(statedSchema, call.body ?? {});
  let type = current ? model.typeOf(current) : assetType;
  let { fields } = body;
  if (kind === 'Asset') {
    fields = await withStoredAddresses(scope, fields);
  } else if (!current) {
    type = typeOfNewEntry(model, call);
    sys.contentType = link('ContentType', type.sys.id);
    fields = withDefaults(fields, type, model);
  }
  const content: Content = {
    ...current,
    metadata: { tags: [], ...(body.metadata ?? current?.metadata) },
    sys: { publishedCounter: 0, ...sys },
    fields,
  };
  refuseIfAny([
    ...shapeProblems(content, type, model),
    ...linkCountProblems(content, type),
    ...tagProblems(content, model, current),
    ...basisProblems(translatedFrom, type),
  ]);

  const isNewPart = !current && call.query.get('part') === 'true';
  return storeDraft(scope, current, content, { isNewPart, translatedFrom });
}

const editable = z.string().regex(/^\/(fields|metadata)(\/|$)/, 'Only fields and metadata change.');
const patchSchema = z
  .array(
    z.union([
      z.object({ op: z.enum(['add', 'replace']), path: editable, value: z.unknown() }),
      z.object({ op: z.literal('remove'), path: editable }),
      z.object({ op: z.enum(['move', 'copy']), path: editable, from: editable }),
      z.object({ op: z.literal('test'), path: z.string(), value: z.unknown() }),
    ]),
  )
  .max(serviceLimits.patchOperations);

function checkSize({ sys, ...entry }: Content): void {
  checkDepth(entry);
  const size = Buffer.byteLength(JSON.stringify(entry));
  const limit = contentLimits.managementRequestBytes;
  if (size > limit) throw new TooLargeError(size, limit);
}

export async function patchEntry(scope: Scope, call: Call): Promise<Content> {
  const entry = await scope.records.get('Entry', call.id);
  checkVersion(entry, call.version);
  entry.metadata ??= { tags: [] };
  for (const [index, operation] of parseBody(patchSchema, call.body).entries()) {
    try {
      jsonPatch.applyOperation(entry, operation, true);
    } catch (error) {
      const [cause] = messageOf(error).split('\n');
      const details = `${operation.op} ${operation.path}: ${cause}.`;
      throw invalid([{ name: 'patch', path: [index], details }]);
    }
    // Each copy can double an entry, so a short patch could otherwise fill the memory.
    if (operation.op === 'copy') checkSize(entry);
  }
  checkSize(entry);
  return saveContent(scope, 'Entry', { ...call, body: entry });
}
