// Flags, simplified for the size of an icon.
import { element, times } from './canvas';
import type { flagged } from './flag-paths';

function box(fill: string, x = 0, y = 0, width = 60, height = 40): string {
  return element('rect', { fill, x, y, width, height });
}

function across(...colours: string[]): string {
  return colours.map((fill, index) => box(fill, 0, (40 * index) / colours.length)).join('');
}

function upright(...colours: string[]): string {
  return colours.map((fill, index) => box(fill, (60 * index) / colours.length)).join('');
}

function disc(fill: string, r: number, cx = 30, cy = 20): string {
  return element('circle', { fill, r, cx, cy });
}

const flags = {
  ar: across('#74acdf', '#fff', '#74acdf') + disc('#f6b40e', 4),
  bo: across('#d52b1e', '#f9e300', '#007934'),
  br:
    box('#009b3a') +
    element('path', { d: 'M5 20 30 4 55 20 30 36Z', fill: '#fedf00' }) +
    disc('#002776', 9),
  cl: across('#fff', '#d52b1e') + box('#0039a6', 0, 0, 20, 20) + disc('#fff', 3.5, 10, 10),
  co: across('#fcd116', '#fcd116', '#003893', '#ce1126'),
  cr: across('#002b7f', '#fff', '#ce1126', '#ce1126', '#fff', '#002b7f'),
  de: across('#000', '#d00', '#ffce00'),
  ec: across('#fd0', '#fd0', '#034ea2', '#ed1c24') + disc('#8c6a3f', 5),
  es: across('#aa151b', '#f1bf00', '#f1bf00', '#aa151b'),
  fr: upright('#002654', '#fff', '#ce1126'),
  gt: upright('#4997d0', '#fff', '#4997d0') + disc('#6c9a45', 4.5),
  in:
    across('#f93', '#fff', '#138808') + disc('#000080', 5) + disc('#fff', 3.8) + disc('#000080', 1),
  it: upright('#009246', '#fff', '#ce2b37'),
  jp: box('#fff') + disc('#bc002d', 12),
  mx: upright('#006847', '#fff', '#ce1126') + disc('#8c6a3f', 4.5),
  pe: upright('#d91023', '#fff', '#d91023'),
  pt: upright('#060', '#060', '#f00', '#f00', '#f00') + disc('#ff0', 7, 24) + disc('#fff', 3.5, 24),
  py: across('#d52b1e', '#fff', '#0038a8') + disc('#6c9a45', 3.5),
  us:
    across(...times(13, (stripe) => (stripe % 2 ? '#fff' : '#b22234'))) +
    box('#3c3b6e', 0, 0, 25, 21.5) +
    times(20, (star) =>
      disc('#fff', 0.9, 3.5 + (star % 5) * 4.5, 3.5 + Math.floor(star / 5) * 4.8),
    ).join(''),
  uy:
    across(...times(9, (stripe) => (stripe % 2 ? '#0038a8' : '#fff'))) +
    box('#fff', 0, 0, 22, 22.2) +
    disc('#fcd116', 6.5, 11, 11),
} satisfies Record<(typeof flagged)[number], string>;

export type Country = keyof typeof flags;

export function drawFlag(country: string): string | undefined {
  const drawing = Object.entries(flags).find(([code]) => code === country)?.[1];
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: '0 0 60 40', width: 60, height: 40 };
  return drawing && element('svg', root, drawing);
}
