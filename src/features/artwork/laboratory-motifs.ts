import { element, points, times, type Canvas } from './canvas';

type Point = [number, number];

/** A run of chromatograms, one behind the other, as a product's peak grows. */
export function chromatogram({ width, height, palette, random }: Canvas): string {
  const peaks = times(9, (index) => ({
    at: 0.14 + index * 0.085 + random(-0.025, 0.025),
    size: index === 5 ? 0.46 : random(0.03, 0.26),
    spread: random(0.007, 0.016),
  }));
  const runs = 13;
  return times(runs, (run) => {
    const baseline = height * (0.5 + (run / runs) * 0.46);
    const sizes = peaks.map(({ size }) => size * random(0.7, 1.1));
    const trace = times(481, (step): Point => {
      const time = step / 480;
      const signal = peaks.reduce((sum, { at, spread }, peak) => {
        const offset = time - at + (run - runs / 2) * 0.009;
        // Real peaks tail: they fall more slowly than they rise.
        const sigma = offset > 0 ? spread * 1.5 : spread;
        return sum + (sizes[peak] ?? 0) * Math.exp(-((offset / sigma) ** 2) / 2);
      }, 0);
      return [time * width, baseline - signal * height];
    });
    const isMarked = run === runs - 4;
    return element('polygon', {
      points: points([[-9, baseline], ...trace, [width + 9, baseline]]),
      fill: isMarked ? palette.accent : palette.tints[run % 2 ? 1 : 0],
      'fill-opacity': isMarked ? 0.3 : 0.34,
      stroke: isMarked ? palette.accent : palette.tints[2],
      'stroke-opacity': isMarked ? 1 : 0.2 + run * 0.04,
      'stroke-width': isMarked ? 3.5 : 1.6,
    });
  }).join('');
}

/** Outlines 100 units tall, standing on the origin, with the half-width of each mouth. */
const vessels = [
  { mouth: 8, outline: 'M-8-100V-66L-33-8Q-36 0-27 0H27Q36 0 33-8L8-66V-100' },
  { mouth: 7, outline: 'M-7-100V-3H-16V0H16V-3H7V-100' },
  { mouth: 6, outline: 'M-6-100V-59A30.5 30.5 0 0 0-11 0H11A30.5 30.5 0 0 0 6-59V-100' },
  { mouth: 32, outline: 'M-32-100V-6Q-32 0-26 0H26Q32 0 32-6V-100', scale: 0.55 },
  {
    mouth: 3.5,
    outline: 'M-3.5-100V-48C-5-36-22-28-22-13Q-21 0-11 0H11Q21 0 22-13C22-28 5-36 3.5-48V-100',
  },
];

/** Flasks, cylinders and beakers on a bench, lit from behind. */
export function glassware({ width, height, palette, random }: Canvas): string {
  const bench = height * 0.84;
  const count = Math.round(width / 190);
  const first = Math.floor(random(0, vessels.length));
  const standing = times(count, (index) => {
    const vessel = vessels[(first + index) % vessels.length];
    if (!vessel) return '';
    const { mouth, outline: d, scale = 1 } = vessel;
    const size = (height / 100) * random(0.44, 0.7) * scale;
    const level = random(22, 50) / scale;
    const isMarked = index === Math.floor(count * 0.55);
    const liquid = isMarked ? palette.accent : palette.tints[index % 2 ? 1 : 2];
    const marks = times(9, (mark) => `M0 ${-12 - mark * 5}h${mark % 2 ? 2 : 4}`);
    const parts = [
      element('clipPath', { id: `glass-${index}` }, element('path', { d })),
      element('rect', {
        x: -40,
        y: -level,
        width: 80,
        height: level,
        fill: liquid,
        stroke: 'none',
        'fill-opacity': isMarked ? 0.85 : 0.36,
        'clip-path': `url(#glass-${index})`,
      }),
      element('path', { d, fill: palette.tints[2], 'fill-opacity': 0.08 }),
      element('path', { d: `M${-mouth - 1.5}-100H${mouth + 1.5}`, 'stroke-width': 7 / size }),
      element('path', { d: marks.join(''), 'stroke-width': 1.6 / size }),
    ];
    const x = (width * (index + random(0.35, 0.65))) / count;
    const transform = `translate(${points([[x, bench]])}) scale(${size.toFixed(2)})`;
    return element('g', { transform, 'stroke-width': 2.6 / size }, parts.join(''));
  });
  const glass = { stroke: palette.tints[2], 'stroke-opacity': 0.8, 'stroke-linecap': 'round' };
  const light = { cx: width * 0.58, cy: height * 0.44, r: height * 0.36 };
  return [
    element('circle', { ...light, fill: palette.tints[1], opacity: 0.22 }),
    element('rect', { y: bench, width, height, fill: palette.tints[0], opacity: 0.55 }),
    element('g', glass, standing.join('')),
  ].join('');
}

/** A ball-and-stick model of a benzene ring, with a zigzag chain on some of its carbons. */
function aromatic({ palette, random }: Canvas, isNearest: boolean): string {
  const step = ([x, y]: Point, sixths: number): Point => [
    x + 100 * Math.cos((sixths * Math.PI) / 3),
    y + 100 * Math.sin((sixths * Math.PI) / 3),
  ];
  const ring = times(6, (corner) => step([0, 0], corner));
  const chains = ring.map((carbon, corner) => {
    const length = corner % 3 === 0 ? Math.floor(random(2, 5)) : Number(random() < 0.35);
    const chain = [carbon];
    for (let link = 0, atom = carbon; link < length; link++) {
      atom = step(atom, corner + (link % 2));
      chain.push(atom);
    }
    return chain;
  });
  const tint = palette.tints[isNearest ? 2 : 1];
  const atoms = chains.flatMap((chain) =>
    chain.map(([cx, cy], link) => {
      const isOxygen = link > 0 && link === chain.length - 1;
      const fill = isOxygen && isNearest ? palette.accent : tint;
      return element('circle', { cx, cy, r: isOxygen ? 24 : 15, fill });
    }),
  );
  const bonds = [
    element('polygon', { points: points(ring) }),
    element('circle', { r: 56, 'stroke-width': 2 }),
    ...chains.map((chain) => element('polyline', { points: points(chain) })),
  ];
  const sticks = { fill: 'none', stroke: tint, 'stroke-width': 5 };
  return element('g', sticks, bonds.join('')) + atoms.join('');
}

/** Small molecules in solution, with one of them in focus. */
export function molecules(canvas: Canvas): string {
  const { width, height, random } = canvas;
  function place(at: Point, size: number, opacity: number): string {
    const turn = random(0, 360).toFixed(0);
    const transform = `translate(${points([at])}) rotate(${turn}) scale(${size.toFixed(2)})`;
    return element('g', { transform, opacity }, aromatic(canvas, opacity === 1));
  }
  const distant = times(12, (index) => {
    const x = (width * ((index % 4) + random(0.2, 0.8))) / 4;
    const y = (height * (Math.floor(index / 4) + random(0.2, 0.8))) / 3;
    return place([x, y], random(0.35, 0.7), random(0.15, 0.4));
  });
  return distant.join('') + place([width * 0.56, height * 0.5], 1.5, 1);
}
