const allowedSchemes = new Set(['http', 'https', 'mailto', 'tel']);

/** An editor's address, or nothing if following it could run code. */
export function safeUrl(typed: string): string | undefined {
  // Browsers skip tabs, line ends and leading controls, so "java\nscript:" is a scheme to them.
  const url = typed.replace(/\p{Cc}/gu, '').trim();
  if (url.startsWith('www.')) return `https://${url}`;
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(url)?.[1];
  return url && (!scheme || allowedSchemes.has(scheme.toLowerCase())) ? url : undefined;
}

/** Whether an address leaves this site's pages. */
export function isExternal(url: string): boolean {
  return /^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(url);
}
