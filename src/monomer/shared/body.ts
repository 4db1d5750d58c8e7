export class TooLargeError extends Error {
  constructor(
    readonly size: number,
    readonly limit: number,
  ) {
    super(`It may have ${limit} bytes, and has at least ${size}.`);
  }
}

export type Bytes = AsyncIterable<Uint8Array>;

interface Message {
  headers: Pick<Headers, 'get'>;
  body: {
    getReader(): {
      read(): Promise<{ done: false; value: Uint8Array } | { done: true; value?: unknown }>;
    };
  } | null;
}

/** The body of a request or a response, which fails as soon as it is known to pass the limit. */
export async function* limitedBody(message: Message, limit: number): Bytes {
  const declared = Number(message.headers.get('content-length'));
  if (declared > limit) throw new TooLargeError(declared, limit);
  const reader = message.body?.getReader();
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    size += value.byteLength;
    if (size > limit) throw new TooLargeError(size, limit);
    yield value;
  }
}

export async function readBlob(message: Message, limit: number): Promise<Blob> {
  return new Response(streamOf(limitedBody(message, limit))).blob();
}

/** Throws unless the body is UTF-8. */
export async function readText(request: Request, limit: number): Promise<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  for await (const chunk of limitedBody(request, limit)) {
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}

/** A response body that reads only as fast as the client does, and stops when that leaves. */
export function streamOf(bytes: Bytes): ReadableStream<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const chunk = await chunks.next();
      if (chunk.done) controller.close();
      else controller.enqueue(chunk.value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
}
