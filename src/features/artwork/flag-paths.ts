// Apart from the drawings, which a browser does not need.
// prettier-ignore
export const flagged = [
  'ar', 'bo', 'br', 'cl', 'co', 'cr', 'de', 'ec', 'es', 'fr',
  'gt', 'in', 'it', 'jp', 'mx', 'pe', 'pt', 'py', 'us', 'uy',
] as const;

/** Where the site serves a country's flag, if it has drawn one. */
export function flagPath(country: string): string | undefined {
  const code = flagged.find((each) => each === country.toLowerCase());
  return code && `/artwork/flag-${code}.svg`;
}
