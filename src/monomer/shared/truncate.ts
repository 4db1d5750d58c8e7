/** Cuts a text at `limit` characters and marks the cut. An accent or emoji is never split. */
export function truncate(text: string, limit: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters.length > limit ? `${characters.slice(0, limit).join('').trimEnd()}…` : text;
}
