import { withPublicAddresses } from './file-addresses';
import { link, type Kind, type Resource, type Resources } from './resources';

export interface Place {
  spaceId: string;
  /** The id or alias that was asked for. Absent for what belongs to the space. */
  environment?: string;
  host: string;
}

interface Audience extends Place {
  /** It goes to another service, which is not told of the earlier texts that editors compare with. */
  isForWebhook?: boolean;
}

/** Stored documents name no space, environment or host, so that they can be moved and cloned. */
export function present(resource: Resource, place: Audience): Resource {
  const sys = {
    ...resource.sys,
    ...(place.isForWebhook && { translationBases: undefined }),
    space: link('Space', place.spaceId),
    ...(place.environment && { environment: link('Environment', place.environment) }),
  };
  if (isOfKind('Snapshot', resource)) return { sys, snapshot: present(resource.snapshot, place) };
  if (isOfKind('ReleaseChanges', resource)) {
    const items = resource.items.map(({ before, after, base, ...change }) => ({
      ...change,
      before: before && present(before, place),
      base: base && present(base, place),
      after: present(after, place),
    }));
    return { sys, items };
  }
  if (isOfKind('WebhookDefinition', resource)) return { ...withoutSecrets(resource), sys };
  return { ...(sys.type === 'Asset' ? withPublicAddresses(resource, place) : resource), sys };
}

function isOfKind<K extends Kind>(kind: K, resource: Resource): resource is Resources[K] {
  return resource.sys.type === kind;
}

function withoutSecrets({
  httpBasicPassword,
  ...webhook
}: Resources['WebhookDefinition']): Resource {
  const headers = webhook.headers?.map((each) =>
    each.secret ? { ...each, value: undefined } : each,
  );
  return { ...webhook, headers };
}
