import { limitedBody } from '../../../shared/body';
import type { FileTable } from '../../database/tables';
import { findUpload, newToken, unusedFileLifeMs } from '../assets/stored-files';
import { notFound } from '../errors';
import { serviceLimits } from '../limits';
import type { Resource } from '../resources';
import type { ContentService, Scope } from '../service';
import type { Call, Route } from './route';

function describe({ token, created_at }: FileTable): Resource {
  const createdAt = new Date(created_at).toISOString();
  const expiresAt = new Date(created_at + unusedFileLifeMs).toISOString();
  return {
    sys: { type: 'Upload', id: token, version: 1, createdAt, updatedAt: createdAt, expiresAt },
  };
}

export async function receiveUpload(service: ContentService, request: Request): Promise<Resource> {
  const { hash, size } = await service.files.put(limitedBody(request, serviceLimits.fileBytes));
  const upload: FileTable = {
    token: newToken(),
    hash,
    size,
    address: null,
    content_type: 'application/octet-stream',
    created_at: Date.now(),
  };
  await service.write(({ sql }) => sql.insertInto('files').values(upload).execute());
  return describe(upload);
}

async function getUpload({ sql }: Scope, { id }: Call): Promise<Resource> {
  const upload = await findUpload(sql, id);
  if (!upload) throw notFound(`The upload "${id}"`);
  return describe(upload);
}

async function removeUpload(scope: Scope, call: Call): Promise<void> {
  await getUpload(scope, call);
  await scope.sql.deleteFrom('files').where('token', '=', call.id).execute();
}

export const uploadRoutes: Route<Scope>[] = [
  ['GET', '/uploads/:id', getUpload],
  ['DELETE', '/uploads/:id', removeUpload],
];
