// A write whose reply was lost is refused when it is sent again, since its version has passed. So
// this looks at what the CMS holds, and answers as the lost reply would have.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { fetchPatiently, type Call } from '../shared/retrying';
import { isRecord } from '../shared/values/json';

export type ManagementCall = Omit<Call, 'isRepeatable'> & { method: string };

const resource = z.looseObject({
  sys: z.object({
    version: z.number(),
    publishedVersion: z.number().optional(),
    archivedVersion: z.number().optional(),
  }),
});
type Resource = z.infer<typeof resource>;

/** An entry's or asset's values. Empty ones are not stored. */
function valuesIn(entity: unknown): Map<string, unknown> {
  const fields = isRecord(entity) && isRecord(entity.fields) ? entity.fields : {};
  const values = Object.entries(fields).flatMap(([id, byLocale]) =>
    Object.entries(byLocale ?? {}).map(([code, value]) => [`${id} ${code}`, value] as const),
  );
  return new Map(values.filter(([, value]) => value !== null));
}

function holdsValues(stored: Resource, sent: unknown): boolean {
  const [held, wanted] = [valuesIn(stored), valuesIn(sent)];
  // A new entry also gets its type's default values.
  if (stored.sys.version > 1 && held.size !== wanted.size) return false;
  return [...wanted].every(([slot, value]) => isDeepStrictEqual(held.get(slot), value));
}

function hasLanded(stored: Resource, state: string | undefined, call: ManagementCall): boolean {
  const { method, headers = {}, body } = call;
  const { version, publishedVersion, archivedVersion } = stored.sys;
  const sentVersion = Number(headers['x-contentful-version'] ?? 0);
  if (state === 'archived') return (archivedVersion !== undefined) === (method === 'PUT');
  if (state) return publishedVersion === (method === 'PUT' ? sentVersion : undefined);
  if (method !== 'PUT' || version !== sentVersion + 1) return false;
  return holdsValues(stored, typeof body === 'string' ? JSON.parse(body) : {});
}

export async function fetchManagement(url: string, call: ManagementCall): Promise<Response> {
  let isInDoubt = false;
  const response = await fetchPatiently(url, {
    ...call,
    // A POST makes a new thing each time, but an upload that nothing uses expires, and a bulk
    // publish names versions that have passed once it has arrived.
    isRepeatable: call.method !== 'POST' || /\/(uploads|bulk_actions\/publish\??)$/.test(url),
    onDoubt: () => (isInDoubt = true),
  });
  const isWrite = call.method === 'PUT' || call.method === 'DELETE';
  if (!isInDoubt || !isWrite || ![400, 404, 409].includes(response.status)) return response;

  const [, address = url, state] = /^(.+)\/(published|archived)\??$/.exec(url) ?? [];
  const current = await fetchManagement(address, { ...call, method: 'GET', body: undefined });
  if (call.method === 'DELETE' && !state) {
    return current.status === 404 ? new Response(null, { status: 204 }) : response;
  }
  const stored = resource.safeParse(
    await current
      .clone()
      .json()
      .catch(() => undefined),
  ).data;
  return stored && hasLanded(stored, state, call) ? current : response;
}
