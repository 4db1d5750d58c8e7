// Each tab has its own release, so that a typo can be fixed in another.
const key = 'monomer.release';
const parameter = 'release';

export function chooseRelease(id: string | undefined): void {
  if (id) sessionStorage.setItem(key, id);
  else sessionStorage.removeItem(key);
}

export function chosenRelease(): string | undefined {
  return sessionStorage.getItem(key) ?? undefined;
}

/** For a link that may be opened in a new tab, which must not leave the release unnoticed. */
export function withRelease(href: string, release: string | undefined): string {
  if (!release) return href;
  return `${href}${href.includes('?') ? '&' : '?'}${parameter}=${encodeURIComponent(release)}`;
}

/** Takes over the release of such a link. */
export function adoptLinkedRelease(): void {
  const url = new URL(location.href);
  const linked = url.searchParams.get(parameter);
  if (!linked) return;
  if (/^\w{1,64}$/.test(linked)) chooseRelease(linked);
  url.searchParams.delete(parameter);
  history.replaceState(null, '', url);
}
