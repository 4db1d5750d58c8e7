import { useRef, useState } from 'react';
import type { Locale } from '../../../messages';
import { causes } from '../causes';
import { importLimits } from '../limits';
import type { Preview, Progress } from '../routes';
import { screenTexts } from './texts';

export const productsPath = '/api/studio/products';

interface State {
  step: 'idle' | 'reading' | 'previewed' | 'writing' | 'finished';
  file?: File;
  language?: Locale;
  preview?: Preview;
  percent?: number;
  failure?: string;
  /** The release that the import went into. */
  proposedIn?: string;
}

interface Import extends State {
  choose: (file: File) => Promise<void>;
  /** Previews the same file again, with its texts taken to be in this language. */
  sayLanguage: (language: Locale) => Promise<void>;
  confirm: () => Promise<void>;
}

async function* linesOf(response: Response): AsyncIterable<Progress> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}

export function useImport(locale: Locale, release = ''): Import {
  const texts = screenTexts[locale];
  const [state, setState] = useState<State>({ step: 'idle' });
  /** The bytes that were previewed, whatever becomes of the file on disk. */
  const body = useRef<ArrayBuffer>(undefined);

  async function send(query: Record<string, string> = {}): Promise<Response | undefined> {
    const url = `${productsPath}?${new URLSearchParams({ locale, release, ...query })}`;
    return fetch(url, { method: 'POST', body: body.current }).catch(() => undefined);
  }
  const failureOf = (response?: Response): string =>
    response?.status === 401 ? texts.signedOut : texts.failed;

  async function choose(file: File): Promise<void> {
    if (file.size > importLimits.fileBytes) {
      return setState({
        step: 'idle',
        failure: causes[locale].tooLarge(importLimits.fileBytes / 2 ** 20),
      });
    }
    setState({ step: 'reading', file });
    body.current = await file.arrayBuffer().catch(() => undefined);
    await show(file);
  }

  async function sayLanguage(language: Locale): Promise<void> {
    setState({ ...state, step: 'reading', language });
    await show(state.file, language);
  }

  async function show(file?: File, language?: Locale): Promise<void> {
    const response = await send({ language: language ?? '' });
    if (response?.ok)
      setState({ step: 'previewed', file, language, preview: await response.json() });
    else setState({ step: 'idle', failure: failureOf(response) });
  }

  async function write(response: Response): Promise<State> {
    for await (const progress of linesOf(response)) {
      if ('finished' in progress)
        return { ...state, step: 'finished', failure: undefined, proposedIn: progress.release };
      if ('failure' in progress) return { step: 'idle', failure: progress.failure };
      setState((last) => ({ ...last, percent: (progress.done / progress.total) * 100 }));
    }
    throw new Error('The reply ended early.');
  }

  async function confirm(): Promise<void> {
    setState({ ...state, step: 'writing', failure: undefined });
    const response = await send({
      confirm: state.preview?.fingerprint ?? '',
      language: state.language ?? '',
    });
    if (response?.ok)
      setState(await write(response).catch((): State => ({ step: 'idle', failure: texts.failed })));
    else if (response?.status === 409)
      setState({ ...state, preview: await response.json(), failure: texts.stale });
    else setState({ ...state, failure: failureOf(response) });
  }

  return { ...state, choose, sayLanguage, confirm };
}
