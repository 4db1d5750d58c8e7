// A product's picture: its molecule, or the unit that its polymer repeats, drawn from SMILES.
import { Molecule } from 'openchemlib';
import { element, palettes, seededRandom, times } from '../../../src/features/artwork/canvas';
import { DemoAsset } from '../writing/assets';
import { t } from '../writing';

const [width, height, margin] = [800, 600, 70];
const longestBond = 84;
const colours = Object.values(palettes);

function drawMolecule(smiles: string, ink: string): string {
  const options = {
    suppressChiralText: true,
    suppressCIPParity: true,
    suppressESR: true,
    noStereoProblem: true,
  };
  const size = { maxAVBL: longestBond, strokeWidth: 3, fontWeight: '500', factorTextSize: 0.9 };
  return Molecule.fromSmiles(smiles)
    .toSVG(width - 2 * margin, height - 2 * margin, 'molecule', { ...options, ...size })
    .replace(/<style>[^]*?<\/style>|<\w+ [^>]*class="event"[^>]*>/g, '')
    .replace(/rgb\(\d+,\d+,\d+\)/g, ink)
    .replace(/>\s+</g, '><')
    .replace(
      '<svg ',
      `<svg x="${margin}" y="${margin}" font-family="Helvetica, Arial, sans-serif" `,
    );
}

function drawStructure(smiles: string, seed: number): string {
  const { ground, tints } = colours[seed % colours.length] ?? palettes.forest;
  const random = seededRandom(seed);
  const stops = ground.map((color, offset) => element('stop', { offset, 'stop-color': color }));
  const centre = { cx: random(0, width), cy: random() < 0.5 ? 0 : height };
  const rings = times(7, (index) =>
    element('circle', {
      ...centre,
      r: 70 + index * 62,
      fill: 'none',
      stroke: tints[1],
      opacity: 0.3 - index * 0.035,
    }),
  );
  const layers = [
    element('linearGradient', { id: 'ground', x1: 0, y1: 1, x2: 1, y2: 0 }, stops.join('')),
    element('rect', { width, height, fill: 'url(#ground)' }),
    ...rings,
    drawMolecule(smiles, tints[2]),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
  };
  return element('svg', root, layers.join(''));
}

export function structure(id: string, name: string, smiles: string, seed: number): DemoAsset {
  const title = t(
    `Estrutura química representativa de ${name}`,
    `Estructura química representativa de ${name}`,
    `Representative chemical structure of ${name}`,
  );
  const draw = (): string => drawStructure(smiles, seed);
  return new DemoAsset(`structure-${id}`, { title, description: title, extension: 'svg', draw });
}
