// A queue of files. It goes on after its screen has closed, and then tells of failures in a toast.
import { useState, useSyncExternalStore } from 'react';
import { ApiError } from '../data/api';
import { toaster } from '../frame/toaster';

interface Job {
  file: File;
  send: (file: File, onProgress: (fraction: number) => void) => Promise<unknown>;
  /** Completes a sentence that begins with the file's name. */
  reasonOf: (error: unknown) => string;
  /** The same, for a file that is not to be sent. */
  refusal: string | undefined;
}

interface Upload extends Job {
  id: number;
  state: 'waiting' | 'sending' | 'done' | 'failed';
  fraction: number;
  problem?: string | undefined;
  /** Sending it again may succeed. */
  mayPass?: boolean;
}

class Queue {
  uploads: readonly Upload[] = [];
  private count = 0;
  private readonly listeners = new Set<() => void>();
  private readonly warn = (event: Event): void => event.preventDefault();

  constructor(private readonly atOnce: number) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** What an earlier batch says stays for as long as that is under way. */
  readonly add = (jobs: readonly Job[]): void => {
    const added = jobs.map((job): Upload => ({
      ...job,
      id: this.count++,
      state: job.refusal ? 'failed' : 'waiting',
      fraction: 0,
      problem: job.refusal,
    }));
    this.set([...(this.isBusy ? this.uploads : []), ...added]);
  };

  readonly retry = (): void => {
    const again = { state: 'waiting', fraction: 0, mayPass: false } as const;
    this.set(this.uploads.map((each) => (each.mayPass ? { ...each, ...again } : each)));
  };

  private get isBusy(): boolean {
    return this.uploads.some(({ state }) => state === 'waiting' || state === 'sending');
  }

  private set(uploads: readonly Upload[]): void {
    const sending = uploads.filter(({ state }) => state === 'sending').length;
    const due = uploads.filter(({ state }) => state === 'waiting').slice(0, this.atOnce - sending);
    this.uploads = uploads.map((each) =>
      due.includes(each) ? { ...each, state: 'sending' } : each,
    );
    if (this.isBusy) addEventListener('beforeunload', this.warn);
    else removeEventListener('beforeunload', this.warn);
    for (const listener of this.listeners) listener();
    for (const upload of due) void this.send(upload);
  }

  private async send({ id, file, send, reasonOf }: Upload): Promise<void> {
    const change = (changes: Partial<Upload>): void =>
      this.set(this.uploads.map((each) => (each.id === id ? { ...each, ...changes } : each)));
    try {
      await send(file, (fraction) => change({ fraction }));
      change({ state: 'done' });
    } catch (error) {
      const problem = reasonOf(error);
      change({ state: 'failed', problem, mayPass: error instanceof ApiError && error.isPassing });
      if (this.listeners.size === 0)
        toaster.error({ title: `“${file.name}” ${problem}`, duration: Infinity });
    }
  }
}

export function useUploads(atOnce: number): Pick<Queue, 'uploads' | 'add' | 'retry'> {
  const [queue] = useState(() => new Queue(atOnce));
  const uploads = useSyncExternalStore(queue.subscribe, () => queue.uploads);
  return { uploads, add: queue.add, retry: queue.retry };
}
