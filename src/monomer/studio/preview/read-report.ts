import type { PageReport, ReportRequest } from '../../engine/preview/page-report';
import type { Studio } from '../context';
import { Bridge } from './bridge';
import { fetchFrameLink } from './links';

const patienceMilliseconds = 30_000;

const unheard = (): void => {};

/** Renders the page in a frame that nobody sees, until `signal` ends it. */
async function unseenPreview(
  { space, store, release }: Studio,
  rootId: string,
  locale: string,
  signal: AbortSignal,
): Promise<Bridge> {
  const { url } = await fetchFrameLink(rootId, locale, release);
  signal.throwIfAborted();
  const frame = Object.assign(document.createElement('iframe'), { src: url, inert: true });
  frame.style.cssText = 'position:fixed;top:0;width:1280px;height:1px;visibility:hidden';
  return new Promise((resolve) => {
    const bridge = new Bridge({
      ...{ frame, rootId, space, store },
      ...{ onElements: unheard, onFieldClick: unheard, onTypingLeft: unheard, onUndo: unheard },
      onTyping: () => Promise.resolve(undefined),
      onReady: () => resolve(bridge),
    });
    const stop = bridge.start();
    document.body.append(frame);
    signal.addEventListener('abort', () => {
      stop();
      frame.remove();
    });
  });
}

/** What a draft shows in a language. The preview on the screen answers, where it has that language. */
export async function readReport(
  studio: Studio,
  { rootId, locale, paths }: { rootId: string; locale: string; paths: ReportRequest['paths'] },
  unwanted: AbortSignal,
): Promise<PageReport> {
  const done = new AbortController();
  const signal = AbortSignal.any([
    unwanted,
    done.signal,
    AbortSignal.timeout(patienceMilliseconds),
  ]);
  const ended = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(new Error('The preview did not answer.'))),
  );
  const ask = async (): Promise<PageReport> => {
    const bridge =
      Bridge.showing(studio.store, rootId, locale) ??
      (await unseenPreview(studio, rootId, locale, signal));
    return bridge.report(paths);
  };
  return Promise.race([ask(), ended]).finally(() => done.abort());
}
