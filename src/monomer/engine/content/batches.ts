/** Splits ids into the fewest requests that stay within a count and a size in bytes. */
export function splitIds(ids: readonly string[], maxCount: number, maxBytes: number): string[][] {
  const batches: string[][] = [];
  let bytes = 0;
  for (const id of ids) {
    const size = Buffer.byteLength(`${JSON.stringify(id)},`);
    const last = batches.at(-1);
    if (last && last.length < maxCount && bytes + size <= maxBytes) {
      last.push(id);
      bytes += size;
    } else {
      batches.push([id]);
      bytes = size;
    }
  }
  return batches;
}
