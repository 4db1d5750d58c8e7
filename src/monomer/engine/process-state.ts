const states: Map<string, object> = Reflect.get(globalThis, 'monomerState') ?? new Map();
Reflect.set(globalThis, 'monomerState', states);

/**
 * One object for the whole process. Next bundles a module once for pages, once for route handlers
 * and so on, and the front server loads it again, so a module variable would exist many times.
 */
export function processState<State extends object>(name: string, create: () => State): State;
export function processState(name: string, create: () => object): object {
  const state = states.get(name) ?? create();
  states.set(name, state);
  return state;
}
