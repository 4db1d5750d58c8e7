const tags = `a b blockquote br code div em font h[1-6] hr i iframe img li ol p s script span strong
  style sub sup svg table u ul`.split(/\s+/);

const markup = new RegExp(`</?(${tags.join('|')})(\\s[^<>]*)?/?>|&#?\\w+;`, 'i');

/** Only a whole, known tag counts: "pH <a 7" and "<sales@example.com>" are words. */
export function looksLikeMarkup(text: string): boolean {
  return markup.test(text);
}
