/**
 * The locale that a file's language tag means, whatever its case or region. Of several that fit,
 * it is the one that the file was made for.
 */
export function localeOfTag(
  tag: string | undefined,
  codes: readonly string[],
  madeFor: string,
): string | undefined {
  const plain = (code: string): string => code.toLowerCase().replaceAll('_', '-');
  const wanted = plain(tag ?? madeFor);
  const exact = codes.find((code) => plain(code) === wanted);
  if (exact) return exact;
  const language = (code: string): string | undefined => plain(code).split('-')[0];
  const alike = codes.filter((code) => language(code) === language(wanted));
  return alike.length === 1 ? alike[0] : alike.find((code) => code === madeFor);
}
