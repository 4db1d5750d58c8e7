// The checks of `doctor`, run on what the Studio reads.
import {
  addressFindings,
  routesOf,
  unansweredPaths,
} from '../../engine/inspection/address-findings';
import { surveyBlocks, type KnownBlocks } from '../../engine/inspection/block-flaws';
import { contentFlaws } from '../../engine/inspection/content-flaws';
import { withChanges, type Content, type Flaw } from '../../engine/inspection/flaws';
import { soleVariant } from '../../engine/site-config';
import type { StoredEntry } from '../../engine/stored-entries';
import {
  ownCopiesForm,
  releaseLimits,
  type Release,
  type ReleaseChange,
} from '../../shared/releases';
import type { Studio } from '../context';
import { keyOf, refOf, type Entity, type Page, type Ref } from '../data/entities';
import type { Space } from '../data/space';
import { readWhole, type OnProgress } from '../data/read-whole';
import { holdersAmong, type Holder } from '../finding/holder';
import { readByIds } from '../store/by-ids';

export const checks = ['blocks', 'validation', 'links', 'releases', 'translations'] as const;

export type SiteFinding = { check: (typeof checks)[number]; isError: boolean } & (
  | { flaw: Flaw; entity: Entity; release?: Release; holder?: Holder; lost?: Entity }
  | { conflict: Ref; entity: Entity; release: Release }
  | { unanswered: string }
);

function knownBlocks({ manifest }: Space): KnownBlocks {
  const variants = manifest.variants.map((variant) => ({ name: variant.label, variant }));
  const find: KnownBlocks['find'] = (type, name) =>
    variants.find(
      ({ variant }) =>
        variant.type === type &&
        [variant.name, ...variant.aliases].some(
          (each) => each.trim().toLowerCase() === name.trim().toLowerCase(),
        ),
    );
  const standIn: KnownBlocks['standIn'] = (type) =>
    variants.find(({ variant }) => variant.type === type && variant.isStandIn) ??
    find(type, soleVariant);
  return { variants, find, standIn };
}

function checkOf({ name }: Flaw): SiteFinding['check'] {
  if (name === 'noBlock') return 'blocks';
  if (name === 'untranslated') return 'translations';
  return name === 'lostLink' || name === 'address' ? 'links' : 'validation';
}

/** The checks take a while on a large site, and the browser draws between them. */
function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function inspect(
  content: Content,
  space: Space,
): Promise<{ flaws: Flaw[]; unanswered: string[] }> {
  const { site } = space.manifest;
  const blocks = surveyBlocks(content, site, knownBlocks(space)).flaws;
  await pause();
  const values = contentFlaws(content, site);
  await pause();
  const table = routesOf(content, site, space.origin);
  const flaws = [...blocks, ...values, ...addressFindings(content, table)];
  return { flaws, unanswered: unansweredPaths(table) };
}

/** An entry with no values comes with no `fields`. */
function whole(entry: StoredEntry): StoredEntry {
  return { ...entry, fields: { ...entry.fields } };
}

type Live = Content & { assets: ReadonlyMap<string, Entity> };

function findingsOf(flaws: readonly Flaw[], { entries }: Pick<Content, 'entries'>) {
  return flaws.flatMap((flaw) => {
    const entity = entries.get(flaw.entryId);
    return entity
      ? { check: checkOf(flaw), isError: flaw.name !== 'untranslated', flaw, entity }
      : [];
  });
}

/** The conflicts of each open release, and the errors that the site would have only with it. */
async function releaseFindings(
  live: Live,
  known: readonly Flaw[],
  { api, space, can }: Studio,
): Promise<SiteFinding[]> {
  if (!can.releases) return [];
  const query = {
    'sys.schemaVersion': ownCopiesForm,
    'sys.status[in]': 'active',
    limit: releaseLimits.open,
  };
  const isError = ({ name }: Flaw): boolean => name !== 'untranslated';
  const old = new Set(known.filter(isError).map((flaw) => JSON.stringify(flaw)));
  const found: SiteFinding[] = [];
  for (const release of (await api<Page<Release>>('/releases', { query })).items) {
    const { items: changes } = await api<{ items: ReleaseChange<StoredEntry | Entity>[] }>(
      `/releases/${release.sys.id}/changes`,
    );
    if (changes.length === 0) continue;
    const marks = { check: 'releases', isError: false, release } as const;
    for (const { entity, after, conflicts, isWithdrawn } of changes) {
      const conflict = { kind: entity.sys.linkType, id: entity.sys.id };
      if (isWithdrawn || conflicts.length > 0) found.push({ ...marks, conflict, entity: after });
    }
    const content = { ...live, ...withChanges<Entity>(live, changes) };
    const { flaws } = await inspect(content, space);
    const fresh = flaws.filter((flaw) => isError(flaw) && !old.has(JSON.stringify(flaw)));
    found.push(...findingsOf(fresh, content).map((each) => ({ ...each, ...marks })));
  }
  return found;
}

/** Errors first. Like the command, it reads what is published, in whichever release the editor works. */
export async function readSiteFindings(
  studio: Studio,
  onProgress: OnProgress,
): Promise<SiteFinding[]> {
  const { api, space } = studio;
  const [entries, assets] = await Promise.all([
    readWhole<StoredEntry>(api, '/public/entries', onProgress),
    readWhole<Entity>(api, '/public/assets', onProgress),
  ]);
  const live: Live = {
    types: new Map(space.contentTypes.map((type) => [type.sys.id, type])),
    entries: new Map(entries.map((entry) => [entry.sys.id, whole(entry)])),
    assets: new Map(assets.map((asset) => [asset.sys.id, asset])),
  };
  const { flaws, unanswered } = await inspect(live, space);
  const holders = holdersAmong([...live.entries.values()], studio);
  // What is only unpublished can still be named.
  const lostOf = (flaw: Flaw): Ref[] =>
    flaw.name === 'lostLink' ? [{ kind: flaw.linkType, id: flaw.target }] : [];
  const drafts = await readByIds(api, flaws.flatMap(lostOf));
  const byKey = new Map(drafts.map((draft) => [keyOf(refOf(draft)), draft]));
  const found: SiteFinding[] = [
    ...findingsOf(flaws, live).map((each) => ({
      ...each,
      holder: holders.get(each.flaw.entryId),
      lost: lostOf(each.flaw).map((ref) => byKey.get(keyOf(ref)))[0],
    })),
    ...unanswered.map((path) => ({ check: 'links', isError: false, unanswered: path }) as const),
    ...(await releaseFindings(live, flaws, studio)),
  ];
  const rank = ({ check, isError }: SiteFinding): number =>
    checks.indexOf(check) + (isError ? 0 : checks.length);
  return found.sort((one, other) => rank(one) - rank(other));
}
