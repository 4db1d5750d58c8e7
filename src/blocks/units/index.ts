import type { Country } from '../../features/artwork/flags';
import { cardContainerFields, richTextContainerFields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { html } from '../sample-values';
import { GlobeSlider, UnitsMap } from './units';

const rows: [code: Country, country: string, city: string, top: number, left: number][] = [
  ['br', 'Brazil', 'Campinas', 0.63, 0.37],
  ['co', 'Colombia', 'Bogotá', 0.47, 0.29],
  ['us', 'United States', 'Newark', 0.27, 0.29],
  ['de', 'Germany', 'Hamburg', 0.2, 0.53],
  ['in', 'India', 'Mumbai', 0.39, 0.7],
];

const cards = rows.map(([code, country, city, topDistance, leftDistance]) =>
  sample('unit', {
    unitName: `Quimora ${city}`,
    country,
    countryFlag: {
      sys: { id: code },
      url: `/artwork/flag-${code}.svg`,
      contentType: 'image/svg+xml',
      width: 60,
      height: 40,
    },
    description: html(`Warehouse and technical sales<br> ${city}, ${country}`),
    wazeLink: `https://waze.example/${code}`,
    googleMapsLink: `https://maps.example/${code}`,
    topDistance,
    leftDistance,
  }),
);

const unitsMap = defineBlock({
  type: 'cardContainer',
  view: UnitsMap,
  variants: {
    'animated map cards with country units and map links': {
      id: 'units-map',
      label: 'Units on a world map',
      fields: [...cardContainerFields, 'mobileMoreInfo'],
      sample: sample('cardContainer', { title: 'Find us near you', cards }),
    },
  },
});

const globeSlider = defineBlock({
  type: 'richTextContainer',
  view: GlobeSlider,
  variants: {
    'Cards Slider with Globe Background': {
      id: 'globe-slider',
      label: 'Units over a globe',
      fields: richTextContainerFields,
      sample: sample('richTextContainer', { title: 'Our units', cards }),
    },
  },
});

export const unitsBlocks = [unitsMap, globeSlider] as const;
