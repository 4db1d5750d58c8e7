// Brings one item to its published state, from wherever an earlier run left it.
import { isDeepStrictEqual } from 'node:util';
import type { AssetProps, EntryProps, UploadProps } from 'contentful-management';
import { ifFound, type Management } from 'monomer/management';
import { DemoAsset } from './assets';
import type { DemoEntry } from './entries';
import { backLinksOf, byLocale, defaultLocale, fieldsOf, type Item } from './graph';

export type Step = () => Promise<unknown>;

const processing = { processingCheckWait: 100, processingCheckRetries: 600 };

/** What is left to do for an item. Nothing, once it was published or an editor has touched it. */
export function remainingStep(management: Management, item: Item): Promise<Step | undefined> {
  return item instanceof DemoAsset ? assetStep(management, item) : entryStep(management, item);
}

async function entryStep(management: Management, entry: DemoEntry): Promise<Step | undefined> {
  const key = { entryId: entry.id };
  const found = await ifFound(management.entry.get(key));
  if (found && found.sys.version > 1) return undefined;
  return async () => {
    // Publishing needs each link's target to exist, if only as a draft.
    for (const target of backLinksOf(entry)) await draftOf(management, target);
    return management.entry.publish(key, found ?? (await draftOf(management, entry)));
  };
}

async function draftOf(management: Management, entry: DemoEntry): Promise<EntryProps> {
  const key = { entryId: entry.id };
  const found = await ifFound(management.entry.get(key));
  const target = { ...key, contentTypeId: entry.type };
  return found ?? management.entry.createWithId(target, { fields: fieldsOf(entry) });
}

async function assetStep(management: Management, asset: DemoAsset): Promise<Step | undefined> {
  const key = { assetId: asset.id };
  const found = await ifFound(management.asset.get(key));
  if (found && !isUntouchedDraft(found, asset)) return undefined;
  if (found?.fields.file[defaultLocale]?.url) return () => management.asset.publish(key, found);
  return async () => {
    // Its upload may have expired since.
    if (found) await management.asset.delete(key);
    const draft = await createAsset(management, asset);
    const processed = await management.asset.processForLocale({}, draft, defaultLocale, processing);
    return management.asset.publish(key, processed);
  };
}

function textsOf({ spec }: DemoAsset): Omit<AssetProps['fields'], 'file'> {
  const { title, description } = spec;
  return { title: byLocale(title), ...(description && { description: byLocale(description) }) };
}

/** Processing raises an asset's version too, so its fields have to tell. */
function isUntouchedDraft({ sys, fields }: AssetProps, asset: DemoAsset): boolean {
  const { file, ...texts } = fields;
  const isDraft = !sys.firstPublishedAt && !sys.archivedVersion;
  const hasOurFile = file?.[defaultLocale]?.fileName === asset.file.fileName;
  return isDraft && hasOurFile && isDeepStrictEqual(texts, textsOf(asset));
}

async function createAsset(management: Management, asset: DemoAsset): Promise<AssetProps> {
  const bytes = Uint8Array.from(Buffer.from(await asset.spec.draw()));
  const upload: UploadProps = await management.upload.create({}, { file: bytes.buffer });
  const uploadFrom = { sys: { type: 'Link', linkType: 'Upload', id: upload.sys.id } };
  const file = { [defaultLocale]: { ...asset.file, uploadFrom } };
  return management.asset.createWithId(
    { assetId: asset.id },
    { fields: { ...textsOf(asset), file } },
  );
}
