// What the logs of site and backend share: JSON lines with the request's id, and nothing private.
import pino, { type DestinationStream, type Logger } from 'pino';
import { currentRequestId } from './request-id';
import { isRecord, mapValues } from './values/json';

const hidden = '[hidden]';
const longestText = 4000;
const deepestValue = 5;
const secretName = /SECRET|TOKEN|PASSWORD|_KEY$/i;
/** A shorter value would match ordinary words. */
const shortestSecret = 8;

/** Errors of other programs quote what they were sent. The first group of each is kept. */
const privateTexts = [
  /(:\/\/)[^\s/]+(?=@)/g,
  /(Bearer )[^\s"]+/gi,
  /(\S\?)[^\s"=]{1,40}=[^\s"]*/g,
  // E-mail addresses.
  /(^|[\s<("',:=/])[^\s<("',:=/@]{1,64}(?:@|%40)[\p{L}\d.-]+\.\p{L}{2,}/gu,
  // What `JSON.parse` quotes of a text that it cannot read.
  /(Unexpected token )[^]*?(?= is not valid JSON)/g,
  // The token in a file's address.
  /(\/)[\da-f]{32}(?=\/)/g,
];

function scrubText(text: string, secrets: readonly string[]): string {
  const known = secrets.reduce((rest, secret) => rest.replaceAll(secret, hidden), text);
  return privateTexts.reduce(
    (rest, pattern) => rest.replace(pattern, `$1${hidden}`),
    known.slice(0, longestText),
  );
}

/** Drivers and clients hang rows, commands and whole requests on their errors. */
function essentials(error: Error): Record<string, unknown> {
  const { name: type, message, stack, cause } = error;
  const code: unknown = Reflect.get(error, 'code');
  return { type, code, message, stack, cause: cause instanceof Error ? cause : undefined };
}

function scrub(value: unknown, secrets: readonly string[], depth = 0): unknown {
  if (typeof value === 'string') return scrubText(value, secrets);
  if (typeof value !== 'object' || value === null) return value;
  if (depth === deepestValue) return hidden;
  const inner = (each: unknown): unknown => scrub(each, secrets, depth + 1);
  if (value instanceof Error) return mapValues(essentials(value), inner);
  return isRecord(value) ? mapValues(value, inner) : Object.values(value).map(inner);
}

export function createLog(
  name: string,
  variables: Readonly<Record<string, string | undefined>> = process.env,
  destination?: DestinationStream,
): Logger {
  const secrets = Object.entries(variables).flatMap(([key, value = '']) =>
    secretName.test(key) && value.length >= shortestSecret ? value : [],
  );
  return pino(
    {
      base: { name },
      level: variables.LOG_LEVEL || 'info',
      mixin: () => ({ requestId: currentRequestId() }),
      serializers: { err: (scrubbed: unknown) => scrubbed },
      hooks: {
        logMethod(parts, write) {
          const scrubbed = parts.map((part) => scrub(part, secrets));
          Reflect.apply(write, this, scrubbed);
        },
      },
    },
    destination,
  );
}
