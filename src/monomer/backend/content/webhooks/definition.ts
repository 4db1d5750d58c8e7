import { z } from 'zod';
import { isValidPattern, matches } from '../values/patterns';

const subject = z.object({ doc: z.string() });
const pattern = z
  .looseObject({ pattern: z.string() })
  .refine(isValidPattern, 'This is no pattern.');

const constraint = z.union([
  z.strictObject({ equals: z.tuple([subject, z.string()]) }),
  z.strictObject({ in: z.tuple([subject, z.array(z.string())]) }),
  z.strictObject({ regexp: z.tuple([subject, pattern]) }),
]);
const filter = z.union([constraint, z.strictObject({ not: constraint })]);

const header = z.looseObject({
  key: z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'This is no header name.'),
  value: z
    .string()
    .regex(/^[\t -~]*$/, 'A header holds printable ASCII only.')
    .optional(),
  secret: z.boolean().optional(),
});

export const webhookSchema = z.looseObject({
  name: z.string().max(256).optional(),
  url: z.string().regex(/^https?:\/\/\S/i, 'The address must start with http:// or https://.'),
  topics: z
    .array(z.string().regex(/^(\*|\w+)\.(\*|\w+)$/, 'A topic is like Entry.publish.'))
    .min(1),
  filters: z.array(filter).nullish(),
  headers: z.array(header).optional(),
  httpBasicUsername: z.string().nullish(),
  httpBasicPassword: z.string().nullish(),
  active: z.boolean().optional(),
  /** An environment. Each backend beside a site of it sends to that site, at the path of `url`. */
  siteOf: z.string().max(64).optional(),
});

export type WebhookSettings = z.infer<typeof webhookSchema>;
export type EventFacts = Record<
  'sys.id' | 'sys.environment.sys.id' | 'sys.contentType.sys.id',
  string | undefined
>;
type Filter = z.infer<typeof filter>;

const masterOnly: Filter[] = [{ equals: [{ doc: 'sys.environment.sys.id' }, 'master'] }];

function passes(each: Filter, facts: EventFacts): boolean {
  if ('not' in each) return !passes(each.not, facts);
  const fact = ({ doc }: { doc: string }): string | undefined =>
    Object.entries(facts).find(([path]) => path === doc)?.[1];
  if ('equals' in each) return fact(each.equals[0]) === each.equals[1];
  const value = fact('in' in each ? each.in[0] : each.regexp[0]);
  if (value === undefined) return false;
  return 'in' in each ? each.in[1].includes(value) : matches(each.regexp[1], value) === true;
}

export function wantsTopic(webhook: WebhookSettings, type: string, action: string): boolean {
  const names = [`${type}.${action}`, `${type}.*`, `*.${action}`, '*.*'];
  return webhook.active !== false && webhook.topics.some((topic) => names.includes(topic));
}

/** With no `filters` a webhook hears master alone. With an empty list it hears everything. */
export function passesFilters(webhook: WebhookSettings, facts: EventFacts): boolean {
  return (webhook.filters ?? masterOnly).every((each) => passes(each, facts));
}
