// Sends entries and files of this checkout's store to another site, through its Management API.
import { z } from 'zod';
import { contentTypeIdOf } from '../../../src/monomer/backend/content/resources';
import { isArchived, isChanged, isPublished } from '../../../src/monomer/backend/content/versions';
import { describeApiError } from '../../../src/monomer/engine/management';
import { contentTypeSchema, type ContentType } from '../../../src/monomer/shared/content-type';
import { UserError } from '../../../src/monomer/shared/user-error';
import { valueProblems } from '../../../src/monomer/shared/values/shape';
import { exportEnvironment, type Export } from '../export-environment';
import { saveFiles } from '../save-files';
import { withBackend } from '../with-backend';
import { bundleOf, byKey, isEntry, keyOf, readBundle, type Item } from './bundle';
import { withTemporaryFolder } from './carry';
import { readCommon } from './common';
import { describePlan, itemsWith, planMoves, type Move } from './plan';
import type { Transfer } from './pull';
import { linkedKeys, selected } from './selection';
import { Sender } from './sender';

function* misfits({ draft }: Item, there: Export, types: ContentType[]): Iterable<string> {
  for (const { sys } of draft.metadata?.tags ?? [])
    if (!there.tags.some((tag) => tag.sys.id === sys.id)) yield `It has no tag ${sys.id}.`;
  for (const code of Object.values(draft.fields).flatMap((values) => Object.keys(values)))
    if (!there.locales.some((locale) => locale.code === code)) yield `It has no locale ${code}.`;
  const typeId = contentTypeIdOf(draft);
  if (!typeId) return;
  const type = types.find(({ sys }) => sys.id === typeId);
  if (!type) {
    yield `It has no type ${typeId}.`;
    return;
  }
  for (const [id, values] of Object.entries(draft.fields)) {
    const field = type.fields.find((each) => each.id === id);
    if (!field) yield `It has no field ${typeId}.${id}.`;
    else if (Object.values(values).some((it) => it !== null && valueProblems(field, it, []).length))
      yield `Its ${typeId}.${id} holds another kind of value.`;
  }
}

function requireFit(items: readonly Item[], there: Export): void {
  const types = z.array(contentTypeSchema).parse(there.contentTypes);
  const problems = new Set(items.flatMap((item) => [...misfits(item, there, types)]));
  if (problems.size === 0) return;
  const head =
    "Nothing was pushed, since the other site's model differs. Deploy the migrations first.";
  throw new UserError([head, ...problems].join('\n  '));
}

/** Only what is live here goes live there, and never over the draft of one of its editors. */
function isToPublish(move: Move, isWritten: boolean): boolean {
  const { item, present, verdict } = move;
  if (!isPublished(item.draft) || isChanged(item.draft)) return false;
  if (isWritten) return true;
  return (
    verdict === 'same' &&
    present !== undefined &&
    !isArchived(present.draft) &&
    (!isPublished(present.draft) || isChanged(present.draft))
  );
}

export async function push(transfer: Transfer & { publish?: boolean }): Promise<void> {
  const { config, project, own, remote, dryRun, overwrite, publish, report } = transfer;
  const token = remote.secret('CONTENTFUL_MANAGEMENT_TOKEN');
  const exported = await exportEnvironment(remote.connection, token);
  const there = bundleOf(exported, remote.connection.managementOrigin).items;
  const common = await readCommon(project, own, there);

  await withBackend(own, async (connection) => {
    const here = (await readBundle(connection, own.secret('CONTENTFUL_MANAGEMENT_TOKEN'))).items;
    const chosen = selected(transfer, here, config).filter(({ draft }) => !isArchived(draft));
    const moves = planMoves(chosen, there, common);
    const written = moves.filter(
      ({ verdict }) =>
        ['new', 'changed'].includes(verdict) || (overwrite && verdict === 'conflict'),
    );
    const sent = written.map(({ item }) => item);
    requireFit(sent, exported);
    const published = publish ? moves.filter((it) => isToPublish(it, written.includes(it))) : [];
    const [known, ours] = [byKey([...there, ...chosen]), byKey(here)];
    const lacking = new Set(sent.flatMap(linkedKeys).filter((key) => !known.has(key)));
    describePlan({
      Add: itemsWith(moves, 'new'),
      'Save as the new draft': itemsWith(written, 'changed', 'conflict'),
      Publish: published.map(({ item }) => item),
      'Leave, since only the other site has changed them': itemsWith(moves, 'behind'),
      'Leave, since they differ there; --overwrite replaces them': overwrite
        ? []
        : itemsWith(moves, 'conflict'),
      'Linked, but not on the other site; name them too': [...lacking].flatMap(
        (key) => ours.get(key) ?? [],
      ),
    }).forEach((line) => report(line));
    if (written.length + published.length === 0) return report('There is nothing to push.');
    if (dryRun) return report('Nothing was written.');

    await withTemporaryFolder(async (folder) => {
      const assets = sent.filter((item) => !isEntry(item)).map(({ draft }) => draft);
      await saveFiles(assets, folder, connection, own);
      const sender = new Sender(remote.connection, token, folder);
      const stoppedAt = (item: Item) => (error: unknown) => {
        const cause = describeApiError(error);
        throw new UserError(`The push stopped at ${keyOf(item)}: ${cause}\nPush again to go on.`);
      };
      for (const move of written) await sender.save(move).catch(stoppedAt(move.item));
      await common.add([...sent, ...itemsWith(moves, 'same')]);
      // Parts come before the page that shows them, so visitors get it whole.
      for (const move of published) await sender.publish(move).catch(stoppedAt(move.item));
    });
    report(publish ? 'Pushed.' : 'Pushed as drafts. Publish them in the Studio, or add --publish.');
  });
}
