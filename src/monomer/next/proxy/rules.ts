// What an editor may ask of the Management API. All else is refused.
import { z } from 'zod';
import { Refusal } from '../../engine/refusals';

/** No dot comes first, so no id can climb out of its path. */
const id = String.raw`(?!\.)[\w.-]{1,64}`;
const content = '(entries|assets)';

const allowed: [methods: string, path: string][] = [
  ['GET POST', content],
  ['GET PUT DELETE', `${content}/${id}`],
  ['PUT DELETE', `${content}/${id}/(published|archived)`],
  ['GET', `${content}/${id}/snapshots(/${id})?`],
  ['PUT', `assets/${id}/files/${id}/process`],
  ['GET', 'public/(entries|assets|content_types)'],
  ['GET', '(locales|editor_interfaces|tags)'],
  ['POST', 'uploads'],
  ['GET POST', 'scheduled_actions'],
  ['GET PUT DELETE', `scheduled_actions/${id}`],
];

const rules = allowed.map(([methods, path]) => ({
  methods: methods.split(' '),
  pattern: new RegExp(`^/${path}$`),
}));

export function denied(message: string): Refusal {
  return new Refusal(403, 'AccessDenied', message);
}

/** `path` is as it was sent, not decoded. */
export function isAllowed(method: string, path: string): boolean {
  return rules.some(({ methods, pattern }) => methods.includes(method) && pattern.test(path));
}

const withFiles = z.object({ fields: z.object({ file: z.record(z.string(), z.unknown()) }) });

/** Whether an asset's body names an address for the CMS to download. */
export function asksForDownload(body: unknown): boolean {
  const files = Object.values(withFiles.safeParse(body).data?.fields.file ?? {});
  return files.some((file) => file instanceof Object && 'upload' in file);
}

const schedule = z.object({
  entity: z.object({ sys: z.object({ id: z.string().regex(new RegExp(`^${id}$`)) }) }),
});

export function scheduledEntityId(body: unknown): string {
  const entityId = schedule.safeParse(body).data?.entity.sys.id;
  if (!entityId) throw new Refusal(400, 'BadRequest', '"entity" must link an entry or an asset.');
  return entityId;
}
