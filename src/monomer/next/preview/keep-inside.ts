import { sitePreviewParameters } from '../../shared/preview-links';

/** It is sent as its own source, so it may use nothing from outside. */
function keepInside(names: typeof sitePreviewParameters, locale: string): void {
  const here = new URL(location.href);
  document.documentElement.lang = locale;

  /** Where the preview shows an address. Nothing for a file, another site, or the preview itself. */
  function inside(address: string): string | undefined {
    const url = new URL(address, location.href);
    const isPage = !/^\/(api|assets|studio|_next)(\/|$)|\.(xml|txt|pdf|ics)$/.test(url.pathname);
    const isHere = url.pathname === here.pathname;
    const hasPlace = [names.path, names.entryId].some((name) => url.searchParams.has(name));
    if (url.origin !== here.origin || !isPage) return undefined;
    if (isHere && (hasPlace || url.search === location.search)) return undefined;
    const place: string[] = isHere ? [] : [names.path, names.entryId, names.locale];
    for (const name of Object.values(names)) {
      const value = here.searchParams.get(name);
      if (value !== null && !place.includes(name)) url.searchParams.set(name, value);
    }
    if (!isHere) url.searchParams.set(names.path, url.pathname);
    url.pathname = here.pathname;
    return url.href;
  }

  // Only as a link is used, since islands come and go, and compare their links with the server's.
  function redirectLink({ target }: Event): void {
    const link = target instanceof Element && target.closest('a[href]:not([data-leaves-preview])');
    const address = link && inside(link.getAttribute('href') ?? '');
    if (!link || !address) return;
    const original = link.getAttribute('href') ?? '';
    link.setAttribute('href', address);
    const restore = (): void => {
      if (link.getAttribute('href') === address) link.setAttribute('href', original);
    };
    link.addEventListener('blur', restore, { once: true });
  }
  for (const type of ['click', 'auxclick', 'contextmenu', 'dragstart'])
    addEventListener(type, redirectLink, true);

  addEventListener('submit', (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== 'get')
      return;
    const url = new URL(form.action);
    url.search = '';
    for (const [name, value] of new FormData(form, event.submitter))
      if (typeof value === 'string') url.searchParams.append(name, value);
    const address = inside(url.href);
    if (!address) return;
    event.preventDefault();
    location.assign(address);
  });

  // An island may go to a page by script. Not every browser tells of that.
  const navigation: unknown = Reflect.get(globalThis, 'navigation');
  if (!(navigation instanceof EventTarget)) return;
  navigation.addEventListener('navigate', (event) => {
    const destination: object = Object(Reflect.get(event, 'destination'));
    const isLeaving = document.activeElement?.matches('[data-leaves-preview]');
    if (isLeaving || !event.cancelable || Reflect.get(destination, 'sameDocument')) return;
    const isNew = /^(push|replace)$/.test(String(Reflect.get(event, 'navigationType')));
    const address = isNew && inside(String(Reflect.get(destination, 'url')));
    if (!address) return;
    event.preventDefault();
    location.assign(address);
  });
}

/** Keeps links and forms within a preview of the site, from before the page is hydrated. */
export function keepInsideScript(locale: string): string {
  const values = [sitePreviewParameters, locale].map((value) => JSON.stringify(value));
  return `(${String(keepInside)})(${values.join()})`;
}
