/** A date is kept apart, since it is what a spreadsheet makes of "5-7" or of some CAS numbers. */
export type Cell = string | Date;

/** Stands for a formula that was saved without its result. */
export const uncalculated = '#FORMULA!';

export interface Sheet {
  name?: string;
  rows: Cell[][];
}
