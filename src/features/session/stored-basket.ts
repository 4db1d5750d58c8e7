export const basketKey = 'sample-basket';

/** For a customer who leaves, so that the browser's next user does not see their products. */
export function forgetBasket(): void {
  try {
    localStorage.removeItem(basketKey);
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
