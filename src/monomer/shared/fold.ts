/** The marks of other scripts, such as Hindi's vowels, are no accents and stay. */
export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Lower case with no accents, for matching what people type. */
export function fold(text: string): string {
  return withoutAccents(text).toLowerCase();
}
