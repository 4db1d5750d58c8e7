// What one tab keeps through a reload. A browser that refuses storage keeps nothing.

export function readKept(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

/** With no text, it forgets. */
export function keep(name: string, json?: string): void {
  try {
    if (json === undefined) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, json);
  } catch {
    // The page works without it.
  }
}
