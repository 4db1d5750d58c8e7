// Comments on entries. One that is made inside a release belongs to it.
import { z } from 'zod';
import { nodesOf, targetOf } from '../../../shared/values/rich-text';
import { ApiError, notFound, parseBody } from '../errors';
import { serviceLimits } from '../limits';
import { aboutRelease } from '../releases/notices';
import { link, linkSchema, type Content, type Resources } from '../resources';
import type { Scope } from '../service';
import { oldestFirst, withIds, withParent } from '../store/conditions';
import { checkVersion, checkVersionIfSent, createdSys, nextSys } from '../versions';
import { cursorPage } from './lists';
import type { Call, Page, Route } from './route';

type Comment = Resources['Comment'];

const { commentBytes, commentsPerEntry } = serviceLimits;
const document = z.looseObject({ nodeType: z.literal('document'), content: z.array(z.unknown()) });
const commentSchema = z.object({
  body: z
    .union([z.string().trim().min(1), document])
    .refine(
      (body) => Buffer.byteLength(JSON.stringify(body)) <= commentBytes,
      `A comment may have ${commentBytes} bytes.`,
    ),
  status: z.enum(['active', 'resolved']).optional(),
});
const fieldReference = z
  .string()
  .regex(/^fields\.\w{1,64}\.[\w-]{1,20}$/, 'Name a field as fields.<id>.<locale>.');

function idIn(comment: Comment, key: 'parent' | 'release' | 'createdBy'): string | undefined {
  return linkSchema.safeParse(comment.sys[key]).data?.sys.id;
}

function textOf({ body }: Comment): string {
  if (typeof body === 'string') return body;
  const paragraphs = nodesOf(body).filter(({ nodeType }) => nodeType === 'paragraph');
  const words = (node: unknown): string =>
    nodesOf(node)
      .map(({ value }) => (typeof value === 'string' ? value : ''))
      .join('');
  return paragraphs.map(words).join('\n');
}

/** In the format that the client asks for, whichever it was written in. */
function shown(comment: Comment, { request }: Call): Comment {
  const { body } = comment;
  const wantsDocument = request.header('x-contentful-comment-body-format') === 'rich-text';
  if (wantsDocument === (typeof body !== 'string')) return comment;
  if (!wantsDocument) return { ...comment, body: textOf(comment) };
  const text = { nodeType: 'text', value: body, marks: [], data: {} };
  const paragraph = { nodeType: 'paragraph', data: {}, content: [text] };
  return { ...comment, body: { nodeType: 'document', data: {}, content: [paragraph] } };
}

function entryIdOf({ request }: Call): string {
  return request.param('entry') ?? '';
}

async function find({ records }: Scope, call: Call, id = call.id): Promise<Comment> {
  const where = { all: [withParent(entryIdOf(call)), withIds([id])] };
  const [found] = await records.list('Comment', { where });
  if (!found) throw notFound(`The comment "${id}"`);
  return found;
}

async function getOne(scope: Scope, call: Call): Promise<Comment> {
  return shown(await find(scope, call), call);
}

function pageOf(comments: Comment[], call: Call): Page {
  const status = call.query.get('status');
  const asked = comments.filter((comment) => !status || comment.status === status);
  return cursorPage(
    asked.map((comment) => shown(comment, call)),
    call,
  );
}

async function list({ records }: Scope, call: Call): Promise<Page> {
  const { sys } = await records.get('Entry', entryIdOf(call));
  return pageOf(
    await records.list('Comment', { where: withParent(sys.id), order: oldestFirst }),
    call,
  );
}

/** Those who are mentioned hear of it, and so do the thread's authors and the release's owner. */
async function tellOf(scope: Scope, entry: Content, comment: Comment): Promise<void> {
  const { records, model, release, editor: by } = scope;
  const { displayField } = model.typeOf(entry);
  const title = entry.fields[displayField ?? '']?.[model.defaultLocale];
  const onEntry = {
    title: typeof title === 'string' ? title : entry.sys.id,
    path: `/entries/${entry.sys.id}`,
    language: model.defaultLocale,
  };
  const notice = {
    ...(release ? aboutRelease(scope, release) : onEntry),
    by,
    text: textOf(comment),
  };
  const mentioned = nodesOf(comment.body)
    .filter(({ nodeType }) => nodeType === 'mention')
    .map((node) => linkSchema.safeParse(targetOf(node)).data?.sys.id);
  const first = idIn(comment, 'parent');
  const all = first ? await records.list('Comment', { where: withParent(entry.sys.id) }) : [];
  const thread = all.filter((each) => each.sys.id === first || idIn(each, 'parent') === first);
  const others = [release?.sys.owner?.id, ...thread.map((each) => idIn(each, 'createdBy'))];
  await scope.tell({ ...notice, about: 'mentions', to: mentioned });
  await scope.tell({
    ...notice,
    about: 'comments',
    to: others.filter((id) => !mentioned.includes(id)),
  });
}

async function create(scope: Scope, call: Call): Promise<Comment> {
  const { records, editor, release } = scope;
  const entry = await records.get('Entry', entryIdOf(call));
  const { id } = entry.sys;
  const { body, status = 'active' } = parseBody(commentSchema, call.body);
  if ((await records.count('Comment', { where: withParent(id) })) >= commentsPerEntry) {
    throw new ApiError('BadRequest', `An entry may have ${commentsPerEntry} comments.`);
  }
  const ref = parseBody(
    fieldReference.optional(),
    call.request.header('x-contentful-parent-entity-reference'),
  );
  const parentId = call.request.header('x-contentful-parent-id');
  const parent = parentId ? await find(scope, call, parentId) : undefined;
  if (parent && idIn(parent, 'parent'))
    throw new ApiError('BadRequest', 'Reply to the first comment of a thread.');
  const sys = {
    ...createdSys('Comment', call.id),
    parentEntity: parent?.sys.parentEntity ?? { sys: { ...link('Entry', id).sys, ref } },
    parent: parent ? link('Comment', parent.sys.id) : null,
    release: release && link('Release', release.sys.id),
    ...(editor && { createdBy: link('User', editor.id), author: editor }),
  };
  const comment = { sys, body, status };
  await records.put('Comment', comment, { parent: id });
  await tellOf(scope, entry, comment);
  return comment;
}

function refuseStranger({ editor }: Scope, comment: Comment): void {
  if (!editor || editor.id === idIn(comment, 'createdBy')) return;
  throw new ApiError('AccessDenied', 'Only its author may change or delete a comment.');
}

async function update(scope: Scope, call: Call): Promise<Comment> {
  const current = await find(scope, call);
  checkVersion(current, call.version);
  const { body, status = current.status } = parseBody(commentSchema, call.body);
  // Anyone may resolve it.
  const isReworded = JSON.stringify(body) !== JSON.stringify(shown(current, call).body);
  if (isReworded) refuseStranger(scope, current);
  const comment = { sys: nextSys(current.sys), body: isReworded ? body : current.body, status };
  await scope.records.put('Comment', comment, { parent: entryIdOf(call) });
  return shown(comment, call);
}

async function remove(scope: Scope, call: Call): Promise<void> {
  const comment = await find(scope, call);
  checkVersionIfSent(comment, call.version);
  refuseStranger(scope, comment);
  const all = await scope.records.list('Comment', { where: withParent(entryIdOf(call)) });
  const thread = all.filter((each) => idIn(each, 'parent') === call.id).map(({ sys }) => sys.id);
  await scope.records.removeAll('Comment', { where: withIds([call.id, ...thread]) });
}

export async function commentsOfRelease({ records }: Scope, releaseId: string): Promise<Comment[]> {
  const all = await records.list('Comment', { order: oldestFirst });
  return all.filter((comment) => idIn(comment, 'release') === releaseId);
}

/** Not in the hosted API. */
export async function listReleaseComments(scope: Scope, call: Call): Promise<Page> {
  return pageOf(await commentsOfRelease(scope, call.id), call);
}

const many = '/entries/:entry/comments';

export const commentRoutes: Route<Scope>[] = [
  ['GET', many, list],
  ['POST', many, create],
  ['GET', `${many}/:id`, getOne],
  ['PUT', `${many}/:id`, update],
  ['DELETE', `${many}/:id`, remove],
];
