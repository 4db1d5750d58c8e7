import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { readCdnSeconds, readConnection } from '../../../engine/connection';
import { commonReads } from '../../../engine/content/common-reads';
import { frontDoor } from '../../../engine/front-door';
import { connectRedis, sharedRedis } from '../../../engine/redis';
import type { Shortcut } from '../admit';
import { builtPath } from '../built-folder';
import { beforeHead } from '../responses';
import { LocalPages } from './local-pages';
import { installPageHandler } from './page-handler';
import { ResponseMemory } from './response-memory';
import { SharedPages } from './shared-pages';
import { builtFiles, cdnPolicy } from './sharing-rules';

const megabyte = 1024 * 1024;

/** Whether it has answered the request. */
type Answer = (request: IncomingMessage, response: ServerResponse) => boolean;

export interface FrontCache {
  shortcut: Shortcut;
  answer: Answer;
  /** For a request that was pointed at the 404 page, whose own address is not public. */
  answerUnknown: Answer;
}

async function share(
  onExpiry: (tags: readonly string[]) => void,
): Promise<SharedPages | undefined> {
  const commands = sharedRedis();
  if (!commands) return undefined;
  const { spaceId, environment } = readConnection();
  const shared = new SharedPages({
    commands,
    listener: connectRedis(process.env.REDIS_URL ?? ''),
    // Redis's channels span its numbered databases.
    site: `${commands.options.db}:${spaceId}:${environment}`,
    // Pages are packed in V8's own format.
    build: `${readFileSync(builtPath('BUILD_ID'), 'utf8')}:${process.versions.modules}`,
    onExpiry,
  });
  await shared.start();
  return shared;
}

/** Sets up the caches behind Next, and returns the one before it. */
export async function openCaches(onVisit?: (urlPath: string) => void): Promise<FrontCache> {
  const cdnSeconds = readCdnSeconds();
  const pages = new ResponseMemory(16 * megabyte, onVisit);
  const files = new ResponseMemory(8 * megabyte);
  const unknown = new ResponseMemory(megabyte);
  const local = new LocalPages();
  const expire = (tags: readonly string[]): void => {
    commonReads.expire(tags);
    local.expire(tags);
    pages.clear();
    unknown.clear();
  };
  const shared = await share((tags) => {
    frontDoor.hearOthers?.(tags);
    expire(tags);
  });
  frontDoor.caches = {
    expire(tags) {
      expire(tags);
      void shared?.expire(tags);
    },
    inBackground: AsyncLocalStorage.snapshot(),
  };
  commonReads.isOn = true;
  installPageHandler({ local, shared, expire });

  const answer: Answer = (request, response) => {
    if (request.url?.startsWith(builtFiles)) return files.answer(request, response);
    if (pages.answer(request, response)) return true;
    beforeHead(response, () => {
      const policy = cdnPolicy(response, cdnSeconds);
      if (policy) response.setHeader('cache-control', policy);
    });
    return false;
  };
  const shortcut: Shortcut = (request) =>
    (request.url?.startsWith(builtFiles) ? files : pages).shortcut(request);
  return { shortcut, answer, answerUnknown: unknown.answer.bind(unknown) };
}
