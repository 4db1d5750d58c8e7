import fc from 'fast-check';

/** The same cases on every run: a few, or under FULL_TESTS fifty times as many. */
export function runs(quick: number) {
  return { seed: 9, numRuns: process.env.FULL_TESTS ? quick * 50 : quick };
}

export const awkwardText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    ...['', ' ', '\0', '\ud800', '%', '_', '\\', '"', "'", '..', '-1', '1e999', 'NaN', 'true'],
    ...['__proto__', 'constructor', 'toString', '9'.repeat(30), '2026-02-30', 'x'.repeat(300)],
  ),
);

const awkwardValue = fc.oneof(
  awkwardText,
  fc.constantFrom<unknown>(null, 0, -1, 1.5, 2 ** 53, true, [], [null], {}, { sys: {} }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Text made of the words of a language, in any order. */
export function babble(...words: string[]) {
  const word = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...words) }, awkwardText);
  return fc.array(word, { maxLength: 10 }).map((parts) => parts.join(''));
}

function placesIn(value: unknown): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value, key], ...placesIn(child)]);
}

/** Sound JSON with a few of its values replaced or removed. */
export function damaged<Sound extends object>(sound: Sound) {
  const change = fc.tuple(
    fc.noBias(fc.nat()),
    fc.option(awkwardValue, { nil: undefined, freq: 3 }),
  );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes): Sound => {
    const copy = JSON.parse(JSON.stringify(sound));
    for (const [index, value] of changes) {
      const places = placesIn(copy);
      const [owner, key] = places[index % places.length]!;
      Reflect.set(owner, key, structuredClone(value));
    }
    return JSON.parse(JSON.stringify(copy));
  });
}
