export const sheetLimits = {
  megabytes: 2,
  unpackedMegabytes: 20,
  rows: 1000,
  columns: 50,
} as const;

/** Why a file cannot be read. */
export class Unreadable extends Error {
  constructor(
    readonly reason: 'tooLarge' | 'tooManyRows' | 'format' | 'quotes' | 'columns' | 'empty',
    readonly row = 0,
  ) {
    super(reason);
  }
}
