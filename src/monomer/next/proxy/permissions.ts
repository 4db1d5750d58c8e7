// What each role may change through the proxy. Everyone who uses the Studio may read, and comment.
import equal from 'fast-deep-equal';
import { z } from 'zod';
import { Refusal } from '../../engine/refusals';
import type { CurrentUser } from '../../shared/accounts/identity';
import { mediaType, Rights } from '../../shared/accounts/roles';
import type { Release } from '../../shared/releases';
import { isRecord } from '../../shared/values/json';
import { placesIn, valueAt } from '../../shared/values/merge';
import type { Item, Lookups } from './lookups';
import { denied, linksIn, type Asked, type Named } from './rules';

interface Check extends Asked {
  rights: Rights;
  userId: string;
  cms: Lookups;
}

const verbs = { edit: 'change', publish: 'publish', approve: 'approve', propose: 'propose' };

function need({ rights }: Check, right: keyof typeof verbs, types: (string | undefined)[]): void {
  const may = (type?: string): boolean =>
    right === 'propose' ? rights.mayPropose(type) : rights.may(right, type);
  const hasSome = right === 'propose' ? rights.proposesSome : rights.maySome(right);
  if (hasSome && types.every(may)) return;
  const type = hasSome && types.find((each) => !may(each));
  const what =
    type === mediaType ? 'pictures and files' : type ? `entries of the type "${type}"` : 'this';
  throw denied(`Your roles do not let you ${verbs[right]} ${what}.`);
}

/** What was checked must be what the CMS then acts on. */
function pin(sent: unknown, current: number | undefined): void {
  if (Number(sent ?? 0) === (current ?? 0)) return;
  throw new Refusal(409, 'VersionMismatch', 'It was changed meanwhile.');
}

/** Such a schedule sends whatever is there at its time, so a change now would be a publish. */
async function refuseIfLooselyScheduled({ cms }: Check, target: Named): Promise<void> {
  const found = await Promise.all([
    cms.isLooselyScheduled(target.id),
    target.linkType !== 'Release' && cms.isInScheduledList(target),
  ]);
  if (!found.includes(true)) return;
  throw denied('A schedule will take it as it then is, so only a publisher may change it.');
}

const values = z.object({
  fields: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  metadata: z.object({ tags: z.array(z.unknown()).default([]) }).optional(),
  translatedFrom: z.array(z.object({ field: z.string(), locale: z.string() })).default([]),
});

async function checkTranslation(check: Check, current: Item, type: string): Promise<void> {
  const { rights, cms } = check;
  const locales = rights.translates(type);
  if (locales.length === 0) need(check, 'edit', [type]);
  const sent = values.safeParse(check.body ?? {}).data;
  if (!sent) throw new Refusal(400, 'BadRequest', '"fields" must give values by field and locale.');
  const had = values.parse(current);
  const changed = placesIn(had.fields, sent.fields).filter(
    (place) => !equal(valueAt(had.fields, place), valueAt(sent.fields, place)),
  );
  const localized = type === mediaType ? undefined : await cms.localizedFields(type);
  const foreign = [...changed, ...sent.translatedFrom].find(
    ({ field, locale }) => !locales.includes(locale) || localized?.includes(field) === false,
  );
  const isRetagged = sent.metadata && !equal(sent.metadata.tags, had.metadata?.tags ?? []);
  if (!foreign && !isRetagged) return;
  const what = foreign ? `"${foreign.field}" in ${foreign.locale}` : 'tags';
  throw denied(`You may change translated fields in ${locales.join(', ')} only, and not ${what}.`);
}

async function checkContent(check: Check): Promise<void> {
  const { method, release, collection, id, verb, rights, cms } = check;
  if (verb === 'comments') return;
  const current = id ? await cms.item(collection, id, release) : undefined;
  const named = current ? current.sys.contentType?.sys.id : check.contentType;
  const type = collection === 'assets' ? mediaType : named;
  if (!current) {
    need(check, 'edit', [type]);
    const isCreation = !verb && method !== 'DELETE';
    if (!isCreation) throw new Refusal(404, 'NotFound', `"${id}" does not exist.`);
    pin(check.version, undefined);
  }
  if (rights.may('publish', type)) return;

  if (current && method === 'PUT' && !verb && type && !rights.may('edit', type)) {
    pin(check.version, current.sys.version);
    await checkTranslation(check, current, type);
  } else if (verb === 'files') {
    const isOwn = rights.mayChange(type, { locale: check.sub ?? '', isLocalized: true });
    if (!isOwn) need(check, 'edit', [type]);
  } else {
    const isRemoval = verb === 'archived' || (method === 'DELETE' && !verb);
    const reachesVisitors = verb === 'published' || (isRemoval && current?.sys.firstPublishedAt);
    need(check, reachesVisitors && !release ? 'publish' : 'edit', [type]);
  }
  if (release) return refuseIfLooselyScheduled(check, { linkType: 'Release', id: release });
  const linkType = collection === 'assets' ? 'Asset' : 'Entry';
  if (current) await refuseIfLooselyScheduled(check, { linkType, id: current.sys.id });
}

async function checkRelease(check: Check): Promise<void> {
  const { method, id, verb, body, rights, cms } = check;
  if (verb === 'validate' || (verb === 'reviews' && body?.says === 'asks')) return;
  const sent = await cms.typesOf(linksIn(body?.entities), id);
  // Such a release is a schedule's frozen copy, which the list of releases leaves out.
  if (isRecord(body?.metadata) && 'schedules' in body.metadata) need(check, 'publish', sent);
  if (!id) return need(check, 'propose', sent);
  const release = await cms.release(id);
  const held = await typesIn(check, release);
  if (verb === 'reviews') {
    need(check, 'approve', held);
    return pin(body?.revision, release.sys.revision);
  }
  if (verb === 'published') {
    need(check, 'publish', held);
    return pin(check.version, release.sys.version);
  }
  if (verb === 'revert') return need(check, 'edit', held);

  const isOwn = release.sys.owner?.id === check.userId && rights.proposesSome;
  const isRemoval = verb === 'archived' || method === 'DELETE';
  if (isRemoval) {
    // A release that went out is the record from which it can be reverted.
    const isFree = isOwn && !release.sys.publishedAt && (await cms.waitingFor(id)).length === 0;
    return isFree ? undefined : need(check, 'publish', held);
  }
  need(check, isOwn && !verb ? 'propose' : 'edit', [...held, ...sent]);
  const isPublisher = [...held, ...sent].every((type) => rights.may('publish', type));
  if (!isPublisher) await refuseIfLooselyScheduled(check, { linkType: 'Release', id });
}

function typesIn({ cms }: Check, release: Release): Promise<(string | undefined)[]> {
  return cms.typesOf(linksIn(release.entities), release.sys.id);
}

async function checkSchedule(check: Check): Promise<void> {
  const { id, body, cms } = check;
  need(check, 'publish', []);
  const stored = id ? await cms.scheduledEntity(id) : undefined;
  const targets: Named[] = linksIn([stored, body?.entity]);
  for (const target of targets) {
    if (target.linkType !== 'Release') {
      need(check, 'publish', await cms.typesOf([target]));
      continue;
    }
    const release = await cms.release(target.id);
    need(check, 'publish', await typesIn(check, release));
    // With its version the release is frozen, so nothing of another type can be added to it later.
    if (!id) pin(target.version, release.sys.version);
  }
}

async function checkTrash(check: Check): Promise<void> {
  const { method, id = '', rights, cms } = check;
  need(check, 'edit', []);
  const { sys } = await cms.trashed(id);
  const type = sys.contentType?.sys.id ?? mediaType;
  need(check, method === 'DELETE' ? 'publish' : 'edit', [type]);
  if (rights.may('publish', type)) return;
  await refuseIfLooselyScheduled(check, {
    linkType: sys.contentType ? 'Entry' : 'Asset',
    id: sys.id,
  });
}

/** Throws a 403 that says what the user may not do. */
export async function checkRights(asked: Asked, user: CurrentUser, cms: Lookups): Promise<void> {
  const rights = new Rights(user.grants);
  // With no version, the CMS takes it only for a tag that does not exist.
  if (asked.collection === 'tags' && asked.method === 'PUT' && asked.version !== undefined) {
    throw denied('A tag can be made here, but not changed.');
  }
  if (asked.method === 'GET' || rights.may('publish')) return;
  const check = { ...asked, rights, userId: user.id, cms };
  switch (asked.collection) {
    case 'entries':
    case 'assets':
      return checkContent(check);
    case 'tags':
      return need(check, 'edit', []);
    case 'trash':
      return checkTrash(check);
    case 'uploads':
      return need(check, 'propose', [mediaType]);
    case 'releases':
      return checkRelease(check);
    case 'scheduled_actions':
      return checkSchedule(check);
    case 'bulk_actions':
      if ((asked.id ?? asked.body?.action) === 'validate') return;
      need(check, 'publish', []);
      return need(check, 'publish', await cms.typesOf(linksIn(asked.body?.entities)));
    default:
      return need(check, 'publish', [undefined]);
  }
}
