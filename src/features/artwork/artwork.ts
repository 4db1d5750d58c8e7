import { element, palettes, seededRandom } from './canvas';
import { motifs } from './motifs';

const artworkSizes = {
  wide: { width: 1920, height: 1200 },
  tall: { width: 1080, height: 1440 },
} as const;

/** Names one picture, as in `droplets-forest-3` or `leaves-sage-1-tall`. */
export type ArtworkName =
  `${keyof typeof motifs}-${keyof typeof palettes}-${number}${'' | '-tall'}`;

function isKeyOf<Table extends object>(table: Table, key: string): key is keyof Table & string {
  return Object.hasOwn(table, key);
}

export function artworkSize(name: string): { width: number; height: number } {
  return name.endsWith('-tall') ? artworkSizes.tall : artworkSizes.wide;
}

/** Draws a picture as SVG, or nothing if the name is none of ours. */
export function drawArtwork(name: string): string | undefined {
  const [, motif = '', colours = '', seed] = /^(\w+)-(\w+)-(\d{1,3})(?:-tall)?$/.exec(name) ?? [];
  if (!isKeyOf(motifs, motif) || !isKeyOf(palettes, colours)) return undefined;

  const { width, height } = artworkSize(name);
  const palette = palettes[colours];
  const stops = palette.ground.map((color, offset) =>
    element('stop', { offset, 'stop-color': color }),
  );
  const layers = [
    element('linearGradient', { id: 'ground', x1: 0, y1: 1, x2: 1, y2: 0 }, stops.join('')),
    element('rect', { width, height, fill: 'url(#ground)' }),
    motifs[motif]({ width, height, palette, random: seededRandom(Number(seed)) }),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
  };
  return element('svg', root, layers.join(''));
}
