// The idempotency key of a request that has had no good answer yet. It outlives a reload, so that a
// request whose reply was lost is stored once. Nothing of the request's content is kept.

/** After this, the same request again is meant as a new one. */
const keptMilliseconds = 24 * 60 * 60 * 1000;

const slotOf = (name: string): string => `unanswered ${name}`;

function storedKey(name: string): string | undefined {
  try {
    const key = localStorage.getItem(slotOf(name)) ?? '';
    return Date.now() - Number.parseInt(key) < keptMilliseconds ? key : undefined;
  } catch {
    return undefined;
  }
}

/** The key that requests of this name go with, until `settleKey`. */
export function unansweredKey(name: string): string {
  // `randomUUID` is missing from pages that are served without HTTPS.
  const key =
    storedKey(name) ?? [Date.now(), ...crypto.getRandomValues(new Uint32Array(4))].join('-');
  try {
    localStorage.setItem(slotOf(name), key);
  } catch {
    // Where the browser refuses storage, the caller's own copy lasts as long as the page.
  }
  return key;
}

export function settleKey(name: string): void {
  try {
    localStorage.removeItem(slotOf(name));
  } catch {
    // Such a browser has kept nothing.
  }
}
