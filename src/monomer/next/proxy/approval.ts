// On a site that requires approval, an editor's only way to visitors is an approved release.
import { z } from 'zod';
import { Refusal } from '../../engine/refusals';
import { reviewStateOf, type Release } from '../../shared/releases';
import { denied } from './rules';

type Body = Record<string, unknown> | undefined;

const scheduledRelease = z.looseObject({
  action: z.literal('publish'),
  entity: z.object({ sys: z.looseObject({ linkType: z.literal('Release'), id: z.string() }) }),
});

const onlyReleases =
  'This site requires approval. Put the change in a release, and ask for a review.';

/**
 * The body to send on. For a release it names the revision that was approved, so that the CMS
 * refuses a change that comes between this check and the publish.
 */
export async function approvedBody(
  { method, path, body }: { method: string; path: string; body: Body },
  readRelease: (id: string) => Promise<Release & { sys: { schemaVersion?: string } }>,
): Promise<Body> {
  async function approved(
    id: string,
    seen: unknown,
  ): Promise<Pick<Release['sys'], 'version' | 'revision'>> {
    const { sys } = await readRelease(id);
    if (seen !== undefined && seen !== sys.revision) {
      throw new Refusal(409, 'VersionMismatch', 'The release was changed after it was reviewed.');
    }
    // A release of the first form would send its drafts as they are later.
    if (sys.schemaVersion && reviewStateOf(sys) === 'approved')
      return { version: sys.version, revision: sys.revision };
    throw denied('Someone else must approve this release as it is now.');
  }

  if (method === 'GET') return body;
  const [, collection, id, verb] = path.split('/');
  if (collection === 'releases' && id && verb === 'published' && method === 'PUT') {
    const { revision } = await approved(id, body?.revision);
    return { revision };
  }
  if (collection === 'scheduled_actions' && method === 'POST') {
    const { data } = scheduledRelease.safeParse(body);
    if (!data) throw denied(onlyReleases);
    return {
      ...data,
      entity: {
        sys: {
          ...data.entity.sys,
          ...(await approved(data.entity.sys.id, data.entity.sys.revision)),
        },
      },
    };
  }
  const isCheck = id === 'validate' || (!id && body?.action === 'validate');
  const isMove = collection === 'scheduled_actions' && method === 'PUT';
  if (verb === 'published' || isMove || (collection === 'bulk_actions' && !isCheck))
    throw denied(onlyReleases);
  return body;
}
