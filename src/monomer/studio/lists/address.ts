import { navigate } from '../navigation';

type Changes = Partial<
  Record<
    'q' | 'status' | 'type' | 'tag' | 'form' | 'folder' | 'topic' | 'from' | 'until' | 'page',
    string
  >
>;

/** The list's address with these changes. Any change but of the page goes back to the first. */
function addressWith(changes: Changes): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ page: '', ...changes })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

export function changeFilters(changes: Changes, options?: { replace: boolean }): void {
  navigate(addressWith(changes), options);
}
