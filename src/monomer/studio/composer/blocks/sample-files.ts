import type { Studio } from '../../context';
import { ApiError } from '../../data/api';
import type { Entity, Page, Ref } from '../../data/entities';
import { uploadAsset } from '../../fields/upload';
import type { SampleFile } from './sample-entries';

const timeoutMilliseconds = 20_000;

function stableName({ sys, url }: SampleFile): string {
  const extension = /\.\w+$/.exec(new URL(url, location.origin).pathname)?.[0] ?? '';
  return `sample-${sys.id.toLowerCase().replace(/[^a-z0-9]+/g, '-')}${extension}`;
}

async function download(url: string): Promise<Blob> {
  const signal = AbortSignal.timeout(timeoutMilliseconds);
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (response?.ok) return response.blob();
  throw new ApiError(response?.status ?? 0, { message: `${url} could not be read.` });
}

/** The asset that holds a sample's file. It is uploaded once, and later found by its name. */
export async function sampleAsset(studio: Studio, file: SampleFile): Promise<Ref> {
  const name = stableName(file);
  const query = { 'fields.file.fileName': name, 'sys.archivedAt[exists]': false, limit: 1 };
  const [uploaded] = (await studio.api<Page<Entity>>('/assets', { query })).items;
  if (uploaded) return studio.store.adopt(uploaded);

  const bytes = await download(file.url);
  const { title = file.sys.id, description } = file;
  return uploadAsset(studio, new File([bytes], name, { type: bytes.type }), { title, description });
}
