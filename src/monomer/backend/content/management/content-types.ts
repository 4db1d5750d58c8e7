import { contentTypeSchema } from '../../../shared/content-type';
import { mapKeys } from '../../../shared/values/json';
import { parseBody, refuseIf, refuseIfAny } from '../errors';
import { loggedAsSettings } from '../audit';
import { editorInterfaceSchema, type Resource, type StoredContentType } from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { editorInterfaceFor } from '../store/editor-interfaces';
import { rewriteContent } from '../store/rewrite';
import { contentTypeProblems } from '../values/model-checks';
import { withRenamedBases } from '../translation-bases';
import {
  checkVersion,
  checkVersionIfSent,
  createdSys,
  isPublished,
  publishedSys,
  savedSys,
  unpublishedSys,
  refuseIfPublished,
} from '../versions';
import { forgetType } from '../releases/copies';
import { announce } from '../webhooks/outbox';
import { changeProblems, renamedFields, survivingIds, type Renames } from './field-changes';
import { getMany, getOne } from './lists';
import type { Call, Route } from './route';

const bodySchema = contentTypeSchema.omit({ sys: true });

async function pendingRenames({ records }: Scope, id: string): Promise<Renames> {
  return new Map((await records.find('FieldRenames', id))?.renames);
}

async function save(scope: Scope, call: Call): Promise<Resource> {
  const { records, model } = scope;
  const current = await records.find('ContentType', call.id);
  const sys = savedSys('ContentType', current, call);
  const { fields: sent = [], ...rest } = parseBody(bodySchema.partial({ fields: true }), call.body);
  const published = model.types.get(call.id);
  const pending = await pendingRenames(scope, call.id);
  const { fields, renames } = renamedFields(sent, published, pending);
  const newDisplayId = sent.find(({ id }) => id === rest.displayField)?.newId;
  const type: StoredContentType = {
    ...rest,
    sys,
    description: rest.description ?? null,
    displayField: typeof newDisplayId === 'string' ? newDisplayId : (rest.displayField ?? null),
    fields,
  };
  refuseIfAny([...contentTypeProblems(type), ...changeProblems(published, type, renames)]);

  await records.put('ContentType', type);
  await records.put('FieldRenames', {
    sys: createdSys('FieldRenames', call.id),
    renames: [...renames],
  });
  await announce(scope, current ? 'save' : 'create', type);
  return type;
}

async function publish(scope: Scope, { id, version }: Call): Promise<Resource> {
  const { records, model } = scope;
  const draft = await records.get('ContentType', id);
  checkVersion(draft, version);
  const renames = await pendingRenames(scope, id);
  // An imported draft was never checked against its published version.
  refuseIfAny(changeProblems(model.types.get(id), draft, renames));
  const type = { ...draft, sys: publishedSys(draft.sys) };
  await records.put('ContentType', type);
  await records.put('ContentType', type, { stage: 'published' });

  await records.remove('FieldRenames', id);
  const oldIds = (model.types.get(id)?.fields ?? []).map((field) => field.id);
  const newIds = survivingIds(oldIds, type, renames);
  if (oldIds.some((old) => newIds.get(old) !== old)) {
    await rewriteContent(scope, { kinds: ['Entry'], where: withParent(id) }, (entry) => ({
      ...withRenamedBases(entry, { field: (old) => newIds.get(old) }),
      fields: mapKeys(entry.fields, (old) => newIds.get(old)),
    }));
  }

  const editor = editorInterfaceFor(type, await records.find('EditorInterface', id), renames);
  await records.put('EditorInterface', editor, { id });
  await announce(scope, 'publish', type);
  return type;
}

async function unpublish(scope: Scope, { id, version }: Call): Promise<Resource> {
  const { records } = scope;
  const draft = await records.get('ContentType', id);
  checkVersionIfSent(draft, version);
  refuseIf(!isPublished(draft), draft, 'is not published');
  const entries = await records.count('Entry', { where: withParent(id) });
  refuseIf(entries > 0, draft, `still has entries (${entries}). Delete them first`);
  await forgetType(scope, draft);

  const type = { ...draft, sys: unpublishedSys(draft.sys) };
  await records.put('ContentType', type);
  await records.remove('ContentType', id, 'published');
  await records.remove('FieldRenames', id);
  await announce(scope, 'unpublish', type);
  return type;
}

async function remove(scope: Scope, { id, version }: Call): Promise<void> {
  const type = await scope.records.get('ContentType', id);
  checkVersionIfSent(type, version);
  refuseIfPublished(type, 'deleted');
  for (const kind of ['ContentType', 'EditorInterface', 'FieldRenames'] as const) {
    await scope.records.remove(kind, id);
  }
  await announce(scope, 'delete', type);
}

async function saveEditorInterface({ records }: Scope, call: Call): Promise<Resource> {
  const current = await records.get('EditorInterface', call.id);
  const sys = savedSys('EditorInterface', current, call);
  const editor = { ...parseBody(editorInterfaceSchema, call.body), sys };
  await records.put('EditorInterface', editor, { id: call.id });
  return editor;
}

const one = '/content_types/:id';

export const contentTypeRoutes: Route<Scope>[] = loggedAsSettings([
  ['GET', '/content_types', getMany('ContentType')],
  ['GET', '/public/content_types', getMany('ContentType', { stage: 'published' })],
  ['GET', one, getOne('ContentType')],
  ['POST', '/content_types', save],
  ['PUT', one, save],
  ['DELETE', one, remove],
  ['PUT', `${one}/published`, publish],
  ['DELETE', `${one}/published`, unpublish],
  ['GET', '/editor_interfaces', getMany('EditorInterface')],
  ['GET', `${one}/editor_interface`, getOne('EditorInterface')],
  ['PUT', `${one}/editor_interface`, saveEditorInterface],
]);
