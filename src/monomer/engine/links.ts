const allowedSchemes = new Set(['http', 'https', 'mailto', 'tel']);

const host = /^(?:[\p{L}\p{N}-]+\.)+(\p{L}{2,})(?::\d+)?(?:[/?#]|$)/u;
/** `report.pdf` is a file of this site, and `report.org` is another site. */
const fileEnding =
  /^(aspx?|avif?|bmp|cfm|css|csv|(doc|dot|pps|ppt|xls)[bmx]?|eps|epub|gif|gz|heic|html?|ico|ics|jpe?g|js|json|jsp|m4a|mov|mp[34g]|od[gpst]|pdf|php|png|psd|rar|rss|rtf|svg|tar|tiff?|tsv|txt|vcf|wav|web[mp]|xml|zip)$/i;
const mailbox = /^[^\s@/:?#]+@[^\s@/:?#]+\.\p{L}{2,}(\?.*)?$/u;
const phone = /^\+\d[\d\s().-]{6,}$/;

/** What people leave out or mistype when they mean another site, a mailbox or a phone. */
function completed(typed: string): string {
  if (mailbox.test(typed)) return `mailto:${typed}`;
  if (phone.test(typed)) return `tel:+${typed.replace(/\D/g, '')}`;
  const ending = host.exec(typed)?.[1];
  if (ending && !fileEnding.test(ending)) return `https://${typed}`;
  return typed.replace(/^(?:https?:\/\/)?(https?)(?::\/*|;?\/\/+)/i, '$1://');
}

/** An editor's address as they meant it, or nothing if it could run code or can lead nowhere. */
export function safeUrl(typed: string): string | undefined {
  // Browsers skip tabs, line ends and leading controls, so "java\nscript:" is a scheme to them.
  const url = completed(typed.replace(/[\p{Cc}\u200b\ufeff]/gu, '').trim());
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(url)?.[1]?.toLowerCase();
  if (!url || url.startsWith('\\') || (scheme && !allowedSchemes.has(scheme))) return undefined;
  if (scheme === 'mailto') return /[@?]/.test(url) ? url : undefined;
  if (scheme === 'tel') return /\d/.test(url) ? url : undefined;
  return URL.canParse(url, 'https://site.invalid') ? url : undefined;
}

/** Whether an address leaves this site's pages. */
export function isExternal(url: string): boolean {
  return /^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(url);
}
