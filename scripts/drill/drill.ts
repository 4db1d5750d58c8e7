export interface DrillContext {
  /** The form that CI runs: the same checks, with fewer rounds and no long waits. */
  isShort: boolean;
  /** Prints a figure, or what was left out and why. */
  report: (line: string) => void;
  /** Runs when the drill has ended, however it did. The last to be deferred runs first. */
  defer: (cleanUp: () => unknown) => void;
  /** A new, empty folder, which is removed afterwards. */
  folder: () => Promise<string>;
}

/** The default export of each file in `drills/`. It fails by throwing. */
export type Drill = (context: DrillContext) => Promise<void>;
