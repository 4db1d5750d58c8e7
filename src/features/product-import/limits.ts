export const importLimits = {
  fileBytes: 30 * 1024 * 1024,
  /** An XLSX file is a zip, which may unpack to far more than its size. */
  unpackedBytes: 150 * 1024 * 1024,
  rows: 50_000,
  columns: 500,
  /** How far down a sheet the header is looked for. */
  rowsAboveHeader: 50,
} as const;
