// The world, drawn from Natural Earth's outlines.
import { geoEquirectangular, geoGraticule10, geoOrthographic, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlasFile from 'world-atlas/countries-110m.json';
import { z } from 'zod';
import { element } from './canvas';

const antarctica = '010';
const sage = '#a9bfa5';

const atlas = z.custom<Topology<{ countries: GeometryCollection }>>().parse(atlasFile);
const countries = feature(atlas, atlas.objects.countries);
const land = { ...countries, features: countries.features.filter(({ id }) => id !== antarctica) };

function svg(width: number, height: number, ...layers: string[]): string {
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` };
  return element('svg', root, layers.join(''));
}

/** Plate carrée, so that a unit's distances from the left and the top are linear in its position. */
export function drawWorld(): string {
  const path = geoPath(geoEquirectangular().fitSize([2000, 1000], { type: 'Sphere' })).digits(0);
  const dot = element('circle', { cx: 5, cy: 5, r: 2.6, fill: sage, 'fill-opacity': 0.6 });
  return svg(
    2000,
    1000,
    element('pattern', { id: 'dots', width: 10, height: 10, patternUnits: 'userSpaceOnUse' }, dot),
    element('path', { d: path(land) ?? '', fill: 'url(#dots)' }),
  );
}

export function drawGlobe(): string {
  const facingBrazil = geoOrthographic().rotate([60, -5]).fitSize([1600, 1600], { type: 'Sphere' });
  const path = geoPath(facingBrazil).digits(0);
  const lines = `${path(geoGraticule10())}${path({ type: 'Sphere' })}`;
  return svg(
    1600,
    1600,
    element('path', { d: lines, fill: 'none', stroke: sage, 'stroke-opacity': 0.16 }),
    element('path', { d: path(land) ?? '', fill: sage, 'fill-opacity': 0.16 }),
  );
}
