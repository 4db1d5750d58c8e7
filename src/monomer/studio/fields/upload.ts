import { mimetypeGroupOf } from '../../shared/mimetype-groups';
import { maxUploadBytes, proxyPath } from '../../shared/studio-proxy';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { pathOf, refOf, type Entity, type FieldAddress } from '../data/entities';
import { withTagIds } from '../data/tags';
import type { Item } from '../store/draft';
import { checkReplacement } from './replacement';
import { fileOf, isRecord, textOf } from './values';

export const maxUploadMegabytes = maxUploadBytes / 2 ** 20;
const polling = { attempts: 60, milliseconds: 500 };

/** Receives the part that has been sent, from 0 to 1. */
type OnProgress = (fraction: number) => void;

interface UploadOptions {
  title?: string;
  description?: string;
  onProgress?: OnProgress;
  /** It is for the library, and not for one field. */
  standsAlone?: boolean;
  /** The ids of its tags. */
  tags?: readonly string[] | undefined;
}

export type FileRefusal = 'tooLarge' | 'empty' | 'wrongKind';

/** Why a file cannot be uploaded for a field that takes these groups. No group means any. */
export function refusalOf(file: File, groups: readonly string[] = []): FileRefusal | undefined {
  if (file.size > maxUploadBytes) return 'tooLarge';
  if (file.size === 0) return 'empty';
  const isAccepted = groups.length === 0 || groups.includes(mimetypeGroupOf(file.type));
  return isAccepted ? undefined : 'wrongKind';
}

function typeOf(file: File): string {
  return file.type || 'application/octet-stream';
}

/** Gives the upload's id. It uses XMLHttpRequest because `fetch` reports no progress. */
function sendBytes(file: File, onProgress?: OnProgress): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `${proxyPath}/uploads`);
    request.responseType = 'json';
    request.setRequestHeader('content-type', typeOf(file));
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => {
      const reply: unknown = request.response;
      const isDone = request.status >= 200 && request.status < 300;
      if (isDone && isRecord(reply) && isRecord(reply.sys)) resolve(textOf(reply.sys.id));
      else reject(new ApiError(request.status, reply));
    };
    request.send(file);
  });
}

async function uploadedFile(studio: Studio, file: File, onProgress?: OnProgress): Promise<object> {
  if (refusalOf(file) === 'tooLarge') {
    throw new ApiError(413, { message: `A file may have ${maxUploadMegabytes} MB.` });
  }
  const id = await sendBytes(file, onProgress).catch(async (error: unknown) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    await studio.signInAgain();
    return sendBytes(file, onProgress);
  });
  return {
    fileName: file.name,
    contentType: typeOf(file),
    uploadFrom: { sys: { type: 'Link', linkType: 'Upload', id } },
  };
}

async function processed({ api, store }: Studio, asset: Entity, locale: string): Promise<Item> {
  const path = pathOf(refOf(asset));
  await api(`${path}/files/${locale}/process`, { method: 'PUT', version: asset.sys.version });
  for (let attempt = 0; attempt < polling.attempts; attempt++) {
    const latest = await api<Entity>(path);
    if (fileOf(latest.fields?.file?.[locale])?.url) return store.adopt(latest);
    await new Promise((resolve) => setTimeout(resolve, polling.milliseconds));
  }
  throw new ApiError(504, { message: 'The file was not processed in time.' });
}

/** Makes a draft asset of a file, in the default locale. Any failure is an `ApiError`. */
export async function uploadAsset(
  studio: Studio,
  file: File,
  { title, description, onProgress, standsAlone, tags }: UploadOptions = {},
): Promise<Item> {
  const locale = studio.space.defaultLocale;
  const fields = {
    title: { [locale]: title ?? file.name.replace(/(?<=.)\.\w+$/, '') },
    description: description ? { [locale]: description } : undefined,
    file: { [locale]: await uploadedFile(studio, file, onProgress) },
  };
  const asset = await studio.api<Entity>('/assets', {
    method: 'POST',
    body: { fields, metadata: tags && withTagIds(undefined, tags) },
    isPart: !standsAlone,
  });
  return processed(studio, asset, locale).catch(async (error: unknown) => {
    // Trying again would otherwise leave an asset with no file beside the new one.
    await Promise.allSettled([studio.store.delete(refOf(asset))]);
    throw error;
  });
}

/** Gives an asset another file in one locale. All that links to it keeps doing so. */
export async function replaceFile(
  studio: Studio,
  address: FieldAddress,
  file: File,
  onProgress?: OnProgress,
): Promise<Item> {
  await studio.store.saveAll();
  await checkReplacement(studio, address, file);
  const value = await uploadedFile(studio, file, onProgress);
  await studio.store.saveAll();
  const { sys, fields, metadata } = await studio.api<Entity>(pathOf(address));
  const files = { ...fields?.file, [address.locale]: value };
  const body = { fields: { ...fields, file: files }, metadata };
  const request = { method: 'PUT', version: sys.version, body } as const;
  return processed(studio, await studio.api<Entity>(pathOf(address), request), address.locale);
}
