/** A visitor's basket, which goes to whoever signs in next. */
export const visitorBasket = 'sample-basket';

export function basketOf(userId: string): string {
  return `${visitorBasket} ${userId}`;
}

/** So that the browser's next user does not see the products of one who left. */
export function forgetBasket({ except }: { except?: string } = {}): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(visitorBasket) && !(except && key.startsWith(except)))
        localStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
