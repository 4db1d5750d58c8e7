import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { isSvg, svgBytes } from '../../../shared/drawings';
import { contentProblem, headBytes } from '../../../shared/file-content';
import { messageOf } from '../../../shared/user-error';
import { storeFault } from '../../database/faults';
import { download } from '../../files/download';
import type { StoredBytes } from '../../files/file-store';
import { findOwnFile, findUpload, measure, registerFile } from '../assets/stored-files';
import { ApiError, invalid } from '../errors';
import { fileOf, type AssetFile } from '../file-addresses';
import { serviceLimits } from '../limits';
import type { Content } from '../resources';
import type { ContentService, Scope, SpaceScope } from '../service';
import { checkVersion, nextSys, refuseIfArchived } from '../versions';
import { storeDraft } from './store-draft';

interface Job {
  enter: (space: SpaceScope) => Promise<Scope>;
  id: string;
  locale: string;
  version: number | undefined;
}

function unusable({ locale }: Job, details: string): ApiError {
  return invalid([{ name: 'badFile', path: ['fields', 'file', locale], details }]);
}

/** Clients process all locales at once under one version, which each finished locale raises. */
function checkSharedVersion(asset: Content, { version }: Job): void {
  if (version === undefined) return;
  const finished = Object.values(asset.fields.file ?? {}).filter((file) => fileOf(file)?.url);
  const behind = asset.sys.version - version;
  if (behind < 0 || behind > finished.length) checkVersion(asset, version);
}

async function bytesOf(service: ContentService, file: AssetFile, job: Job): Promise<StoredBytes> {
  const scope = service.read();
  if (file.uploadFrom) {
    const upload = await findUpload(scope.sql, file.uploadFrom.sys.id);
    if (!upload) throw unusable(job, 'The upload does not exist, or has expired.');
    return upload;
  }
  if (!file.upload) throw unusable(job, 'The file has neither "upload" nor "uploadFrom".');
  const own = await findOwnFile(scope, file.upload);
  if (own) return own;
  try {
    return await service.files.put(
      download(file.upload, serviceLimits.fileBytes, service.destinations),
    );
  } catch (error) {
    if (storeFault(error)) throw error;
    throw unusable(job, `${file.upload} could not be fetched. ${messageOf(error)}`);
  }
}

/** Turns one locale's upload into a served file, and resolves when that is done. */
export async function processFile(service: ContentService, job: Job): Promise<void> {
  const { records } = await job.enter(service.read());
  const before = await records.get('Asset', job.id);
  checkSharedVersion(before, job);
  refuseIfArchived(before, 'processed');
  const file = fileOf(before.fields.file?.[job.locale]);
  if (!file) throw unusable(job, 'The asset has no file in this locale.');
  const { upload, uploadFrom, ...kept } = file;
  if (file.url && !upload && !uploadFrom) return;

  const bytes = await bytesOf(service, file, job);
  const head = await buffer(service.files.read(bytes.hash, { start: 0, end: headBytes - 1 }));
  const problem = await contentProblem(head, file.contentType);
  if (problem) throw unusable(job, problem);
  if (isSvg(file.contentType, file.fileName) && bytes.size > svgBytes) {
    throw unusable(job, `An SVG may have ${svgBytes} bytes. Save it as PNG or WebP.`);
  }
  const details = await measure(service.files, bytes, file.contentType);

  await service.write(async (space) => {
    const scope = await job.enter(space);
    const asset = await scope.records.get('Asset', job.id);
    if (!isDeepStrictEqual(fileOf(asset.fields.file?.[job.locale]), file)) {
      throw new ApiError('VersionMismatch', 'The file was changed while it was being processed.');
    }
    const url = await registerFile(scope.sql, bytes, { assetId: job.id, file });
    const files = { ...asset.fields.file, [job.locale]: { ...kept, url, details } };
    const processed = {
      ...asset,
      sys: nextSys(asset.sys),
      fields: { ...asset.fields, file: files },
    };
    await storeDraft(scope, asset, processed);
  });
}
