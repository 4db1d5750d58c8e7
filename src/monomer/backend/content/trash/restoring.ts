// Brings an item back as a draft, into the model as it is now.
import { z } from 'zod';
import type { ContentType } from '../../../shared/content-type';
import type { RestoreOutlook } from '../../../shared/trash';
import { isRecord } from '../../../shared/values/json';
import { placesIn, valueAt, valuesOf } from '../../../shared/values/merge';
import { findFile, registerFile } from '../assets/stored-files';
import { note, subjectOf } from '../audit';
import { ApiError, parseBody, refuseIfAny } from '../errors';
import { fileOf, tokenOf } from '../file-addresses';
import { withFieldStatus } from '../languages';
import { mergeIntoReleases } from '../releases/merging';
import { refOf } from '../releases/stages';
import {
  contentSchema,
  contentTypeIdOf,
  newId,
  type Content,
  type Fields,
  type Resources,
} from '../resources';
import type { Scope } from '../service';
import { assetType } from '../store/asset-type';
import type { Model } from '../store/model';
import { shapeProblems } from '../values/shape';
import { nextSys } from '../versions';
import { announce } from '../webhooks/outbox';
import { pastKinds, removeFromTrash, stageOf } from './keeping';

type Trashed = Resources['Trashed'];

const wishSchema = z.object({
  /** Where its id is in use again, it takes a new one. */
  asCopy: z.boolean().default(false),
  /** Values that replace its own, such as a slug that is free. */
  fields: contentSchema.shape.fields,
});

function typeNow(model: Model, item: Content): ContentType | undefined {
  return item.sys.type === 'Asset' ? assetType : model.types.get(contentTypeIdOf(item) ?? '');
}

/** Without the values and tags that the model has no place for. */
function fitted(model: Model, type: ContentType, item: Content): Content {
  const places = placesIn(item.fields).filter((place) => {
    const alone = valuesOf([place], () => valueAt(item.fields, place));
    return shapeProblems({ fields: alone }, type, model).length === 0;
  });
  const tags = item.metadata?.tags?.filter(({ sys }) => model.tags.has(sys.id)) ?? [];
  const fields = valuesOf(places, (place) => valueAt(item.fields, place));
  return { ...item, metadata: { ...item.metadata, tags }, fields };
}

export async function outlookOf(
  { model, records }: Scope,
  { item }: Trashed,
): Promise<RestoreOutlook> {
  const type = typeNow(model, item);
  const kept = type ? fitted(model, type, item).fields : item.fields;
  return {
    lacksType: !type,
    isIdTaken: Boolean(await records.find(refOf(item).kind, item.sys.id)),
    lost: placesIn(item.fields).filter((place) => valueAt(kept, place) === undefined),
  };
}

/** A file's address names its asset. */
async function withOwnFiles({ sql }: Scope, assetId: string, fields: Fields): Promise<Fields> {
  const files = { ...fields.file };
  for (const [locale, value] of Object.entries(files)) {
    const file = fileOf(value);
    const stored = await findFile(sql, tokenOf(file?.url ?? '') ?? '');
    if (!file || !stored) continue;
    files[locale] = { ...file, url: await registerFile(sql, stored, { assetId, file }) };
  }
  return { ...fields, file: files };
}

async function restorePast(
  scope: Scope,
  trashed: Trashed,
  type: ContentType,
  id: string,
): Promise<void> {
  const { records, model } = scope;
  const stage = stageOf(trashed.sys.id);
  for await (const each of records.walk('Snapshot', { stage })) {
    const snapshot = { ...fitted(model, type, each.snapshot), sys: { ...each.snapshot.sys, id } };
    await records.put('Snapshot', { ...each, snapshot }, { parent: id });
  }
  for await (const comment of records.walk('Comment', { stage })) {
    const { parentEntity: on } = comment.sys;
    const parentEntity = isRecord(on) && isRecord(on.sys) ? { sys: { ...on.sys, id } } : on;
    await records.put(
      'Comment',
      { ...comment, sys: { ...comment.sys, parentEntity } },
      { parent: id },
    );
  }
  // A former address names the old id, and so cannot lead to a copy.
  if (id !== trashed.item.sys.id) return;
  for (const kind of pastKinds.Asset) {
    for await (const each of records.walk(kind, { stage }))
      await records.put(kind, each, { parent: id });
  }
}

export async function restore(scope: Scope, trashed: Trashed, body: unknown): Promise<Content> {
  const { records, model } = scope;
  const wish = parseBody(wishSchema, body ?? {});
  const { item } = trashed;
  const { kind, id: formerId } = refOf(item);
  const type = typeNow(model, item);
  if (!type) {
    throw new ApiError(
      'BadRequest',
      `The content type "${contentTypeIdOf(item)}" no longer exists.`,
    );
  }
  const { isIdTaken } = await outlookOf(scope, trashed);
  if (isIdTaken && !wish.asCopy) {
    throw new ApiError('VersionMismatch', `Another ${kind} has the id "${formerId}" now.`);
  }
  if (kind === 'Asset' && placesIn(wish.fields).length > 0) {
    throw new ApiError('BadRequest', 'An asset comes back as it was.');
  }
  refuseIfAny(shapeProblems(wish, type, model));

  const id = isIdTaken ? newId() : formerId;
  const kept = fitted(model, type, item);
  const values = valuesOf(
    placesIn(kept.fields, wish.fields),
    (place) => valueAt(wish.fields, place) ?? valueAt(kept.fields, place),
  );
  const fields = kind === 'Asset' && isIdTaken ? await withOwnFiles(scope, id, values) : values;
  const sys = { ...nextSys(item.sys), id };
  const restored = withFieldStatus(model, { ...kept, sys, fields }, undefined);
  await records.put(kind, restored, { type });
  await restorePast(scope, trashed, type, id);
  await removeFromTrash(records, trashed.sys.id);

  await announce(scope, 'create', restored);
  await note(scope, {
    action: 'created',
    subject: subjectOf(scope, restored),
    detail: 'From the trash',
  });
  await mergeIntoReleases(scope, [{ kind, id }]);
  return restored;
}
