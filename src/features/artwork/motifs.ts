import { element, points, times, type Canvas } from './canvas';
import { chromatogram, glassware, molecules } from './laboratory-motifs';

function stop(offset: number, color: string, opacity: number): string {
  return element('stop', { offset, 'stop-color': color, 'stop-opacity': opacity });
}

/** An emulsion under the microscope: packed droplets, the largest placed first. */
function droplets({ width, height, palette, random }: Canvas): string {
  const [far, middle, near] = palette.tints;
  const placed: { cx: number; cy: number; r: number }[] = [];
  for (let attempt = 0; attempt < 2600 && placed.length < 230; attempt++) {
    const r = 6 + (Math.min(width, height) * 0.3) / (1 + attempt / 14) ** 0.72;
    const [cx, cy] = [width * random() ** 0.62, random(0, height)];
    const isClear = placed.every((it) => Math.hypot(it.cx - cx, it.cy - cy) > it.r + r + 5);
    if (isClear) placed.push({ cx, cy, r });
  }
  const lens = (id: string, core: string, rim: string): string =>
    element(
      'radialGradient',
      { id, fx: 0.36, fy: 0.3 },
      stop(0, core, 0.08) + stop(0.7, core, 0.4) + stop(0.95, rim, 0.55) + stop(1, rim, 0.9),
    );
  const drops = placed.map(({ cx, cy, r }, index) => {
    const fill = index % 11 === 2 ? 'url(#oil)' : `url(#${index % 3 ? 'water' : 'deep'})`;
    const from = points([[cx - r * 0.72, cy - r * 0.28]]);
    const to = points([[cx - r * 0.28, cy - r * 0.72]]);
    const glint = element('path', {
      d: `M${from} A${r * 0.78} ${r * 0.78} 0 0 1 ${to}`,
      fill: 'none',
      stroke: '#fff',
      'stroke-opacity': 0.5,
      'stroke-width': 1 + r / 45,
      'stroke-linecap': 'round',
    });
    return element('circle', { cx, cy, r, fill }) + (r > 16 ? glint : '');
  });
  const lenses = [
    lens('water', middle, near),
    lens('deep', far, middle),
    lens('oil', palette.accent, palette.accent),
  ];
  return [...lenses, ...drops].join('');
}

/** A crystal of cubes, which grows out from one nucleus. */
function lattice({ width, height, palette, random }: Canvas): string {
  const side = random(52, 88);
  const step = side * Math.sqrt(3);
  const nucleus = [width * random(0.55, 0.8), height * random(0.3, 0.7)] as const;
  const cells = times(Math.ceil(height / (side * 1.5)) + 2, (row) =>
    times(Math.ceil(width / step) + 2, (column) => {
      const [x, y] = [(column - (row % 2) / 2) * step, row * side * 1.5];
      const growth =
        1 - Math.hypot(x - nucleus[0], y - nucleus[1]) / (Math.max(width, height) * 0.55);
      const corner = (index: number): [number, number] => [
        x + side * Math.sin((index * Math.PI) / 3),
        y - side * Math.cos((index * Math.PI) / 3),
      ];
      if (random(0.05, 0.75) > growth) {
        const outline = points(times(4, corner));
        return element('polyline', {
          points: outline,
          fill: 'none',
          stroke: palette.tints[1],
          'stroke-opacity': 0.4,
        });
      }
      const top = random() < 0.1 ? palette.accent : palette.tints[2];
      const opacity = Math.min(1, growth * random(0.6, 1.5));
      const faces = [palette.tints[1], palette.tints[0], top].map((fill, face) => {
        const rim = times(3, (index) => corner(face * 2 + 1 + index));
        return element('polygon', { points: points([[x, y], ...rim]), fill });
      });
      return element('g', { 'fill-opacity': opacity }, faces.join(''));
    }),
  );
  return cells.flat().join('');
}

/** The contour lines of one hill. */
function contours({ width, height, palette, random }: Canvas): string {
  const [x, y] = [width * random(0.5, 0.82), height * random(0.25, 0.7)];
  const waves = times(4, (index) => ({
    lobes: index + 2,
    phase: random(0, 7),
    drift: random(-0.09, 0.09),
  }));
  const levels = 34;
  const marked = Math.floor(random(5, 12));
  return times(levels, (index) => {
    const level = levels - index;
    const radius = Math.max(width, height) * (level / levels) ** 1.25;
    const ring = times(120, (part): [number, number] => {
      const angle = (part / 120) * 2 * Math.PI;
      const swell = waves.reduce(
        (sum, { lobes, phase, drift }) =>
          sum + (0.24 / lobes) * Math.sin(angle * lobes + phase + level * drift),
        1,
      );
      return [x + radius * swell * Math.cos(angle), y + radius * swell * Math.sin(angle) * 0.78];
    });
    return element('polygon', {
      points: points(ring),
      fill: palette.tints[level < 9 ? 2 : 1],
      'fill-opacity': level < 22 ? 0.06 : 0,
      stroke: level === marked ? palette.accent : palette.tints[2],
      'stroke-opacity': level === marked ? 1 : 0.4,
      'stroke-width': level === marked || level % 5 === 0 ? 3 : 1.2,
      'stroke-linejoin': 'round',
    });
  }).join('');
}

/** Leaves held against the light, with their veins. */
function leaves({ width, height, palette, random }: Canvas): string {
  const count = 9;
  const stem = points([[width * random(0.62, 0.85), height * 1.08]]);
  return times(count, (index) => {
    const length = Math.max(width * 0.62, height) * (1.08 - index * 0.055);
    const breadth = length * random(0.13, 0.18);
    const edge = (along: number): number => breadth * Math.sin(Math.PI * along ** 0.9) ** 1.2;
    const side = (sign: number): [number, number][] =>
      times(41, (part) => [(part / 40) * length, sign * edge(part / 40)]);
    const veins = times(48, (vein) => {
      const [start, sign] = [0.03 + vein * 0.0175, vein % 2 ? 1 : -1];
      const bend = points([[(start + 0.035) * length, sign * edge(start + 0.06) * 0.62]]);
      const tip = points([[(start + 0.11) * length, sign * edge(start + 0.11)]]);
      return `M${points([[start * length, 0]])} Q${bend} ${tip}`;
    });
    const stroke = index === count - 2 ? palette.accent : palette.tints[2];
    const parts = [
      element('polygon', {
        points: points([...side(1), ...side(-1).reverse()]),
        fill: palette.tints[index % 2 ? 1 : 0],
        'fill-opacity': 0.72,
      }),
      element('path', { d: veins.join(' '), fill: 'none', 'stroke-width': 1.3 }),
      element('path', { d: `M0,0 H${length.toFixed(0)}`, 'stroke-width': 3.5 }),
    ];
    const angle = -168 + ((index * 4) % count) * 16 + random(-5, 5);
    const transform = `translate(${stem}) rotate(${angle.toFixed(1)})`;
    return element(
      'g',
      { transform, stroke, 'stroke-opacity': 0.2 + index * 0.07 },
      parts.join(''),
    );
  }).join('');
}

export const motifs = {
  droplets,
  lattice,
  contours,
  leaves,
  chromatogram,
  glassware,
  molecules,
} satisfies Record<string, (canvas: Canvas) => string>;
