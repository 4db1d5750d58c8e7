export interface Palette {
  /** The background's gradient. */
  ground: readonly [string, string];
  /** From the most distant to the nearest. */
  tints: readonly [string, string, string];
  accent: string;
}

export const palettes = {
  forest: {
    ground: ['#091c15', '#1d4a37'],
    tints: ['#2c5c46', '#5f9474', '#c5dbb9'],
    accent: '#cdf24b',
  },
  lagoon: {
    ground: ['#07201f', '#17595a'],
    tints: ['#226f6c', '#62aaa0', '#cfe8dc'],
    accent: '#cdf24b',
  },
  amber: {
    ground: ['#3a2109', '#a9681c'],
    tints: ['#b87826', '#e2ac52', '#fbe9bd'],
    accent: '#fff6dc',
  },
  sage: {
    ground: ['#dfe6d2', '#a9bfa5'],
    tints: ['#8fae92', '#4f8065', '#17402f'],
    accent: '#e4ff7a',
  },
  clay: {
    ground: ['#f1e6d3', '#dcbb9b'],
    tints: ['#cfa27c', '#ad6f48', '#5a3420'],
    accent: '#2c5c46',
  },
} as const satisfies Record<string, Palette>;

export interface Canvas {
  width: number;
  height: number;
  palette: Palette;
  /** The next number between two bounds, from a sequence that the seed fixes. */
  random: (from?: number, to?: number) => number;
}

/** A Lehmer generator: the same seed always draws the same picture. */
export function seededRandom(seed: number): Canvas['random'] {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 1_103_515_245) % modulus;
  return (from = 0, to = 1) => {
    state = (state * 48_271) % modulus;
    return from + (state / modulus) * (to - from);
  };
}

/** One SVG element. Numbers are rounded, which halves the file. */
export function element(
  name: string,
  attributes: Record<string, string | number>,
  children = '',
): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => `${key}="${typeof value === 'number' ? +value.toFixed(2) : value}"`,
  );
  return `<${name} ${written.join(' ')}>${children}</${name}>`;
}

export function points(list: readonly (readonly [number, number])[]): string {
  return list.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
