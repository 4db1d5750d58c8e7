import equal from 'fast-deep-equal';
import type { FieldAddress } from '../data/entities';

export interface Change extends FieldAddress {
  before: unknown;
  after: unknown;
}

const maxSteps = 200;
/** Typing with no longer pause than this is undone as one step. */
const typingMilliseconds = 1000;

function isSameAddress(one: FieldAddress, other: FieldAddress): boolean {
  return one.id === other.id && one.field === other.field && one.locale === other.locale;
}

export function reversed(step: readonly Change[]): Change[] {
  return step
    .toReversed()
    .map((change) => ({ ...change, before: change.after, after: change.before }));
}

/** The steps that undo and redo walk along. */
export class History {
  private done: Change[][] = [];
  private undone: Change[][] = [];
  private typedAt = -Infinity;

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  record(step: Change[], isTyping: boolean, now = Date.now()): void {
    const [change] = step;
    const [last] = this.done.at(-1) ?? [];
    const continues = isTyping && now - this.typedAt < typingMilliseconds;
    // What a colleague changed between two keys is no part of the run.
    const isRun = continues && last && change && isSameAddress(last, change);
    if (isRun && equal(last.after, change.before)) last.after = change.after;
    else this.done = [...this.done.slice(1 - maxSteps), step];
    this.typedAt = isTyping ? now : -Infinity;
    this.undone = [];
  }

  /** The changes that take back the last step. */
  undo(): Change[] {
    return reversed(this.move(this.done, this.undone));
  }

  redo(): Change[] {
    return this.move(this.undone, this.done);
  }

  clear(): void {
    this.done = [];
    this.undone = [];
  }

  private move(from: Change[][], to: Change[][]): Change[] {
    const step = from.pop();
    if (step) to.push(step);
    this.typedAt = -Infinity;
    return step ?? [];
  }
}
