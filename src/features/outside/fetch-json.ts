import { messageOf, readBlob, TooLargeError } from 'monomer/shared';
import type { z } from 'zod';

const largestReplyBytes = 1024 * 1024;

export interface OutsideOptions {
  variables?: Readonly<Record<string, string | undefined>>;
  timeoutMilliseconds?: number;
}

/** Reads from an outside service. A failure names the variable that set it, not its address. */
export async function fetchJson<Reply>(
  { variable, url, schema }: { variable: string; url: string; schema: z.ZodType<Reply> },
  { timeoutMilliseconds = 5000 }: OutsideOptions,
): Promise<Reply> {
  if (!URL.parse(url)?.protocol.startsWith('http')) {
    throw new Error(`${variable} must be a full address, such as https://api.example.com.`);
  }
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMilliseconds) });
    if (!response.ok) throw new Error(`It answered ${response.status}.`);
    const body = await readBlob(response, largestReplyBytes);
    const reply = schema.safeParse(JSON.parse(await body.text()));
    if (!reply.success) throw new Error('Its reply has an unexpected shape.');
    return reply.data;
  } catch (error) {
    const why =
      error instanceof TooLargeError ? `Its reply is over ${error.limit} bytes.` : messageOf(error);
    throw new Error(`The service at ${variable} failed. ${why}`, { cause: error });
  }
}
