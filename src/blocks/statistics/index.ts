import { cardContainerFields } from '../../features/cards/cards-header';
import { defineBlock, sample, type CardEntry } from '../kit';
import { html, picture, richText } from '../sample-values';
import { BigNumber, NumberSlider, Ring } from './number-slider';
import { ResearchChart } from './research-chart';
import { TreeCounter } from './tree-counter';

function figures(...rows: [value: string, title: string, description?: string][]): CardEntry[] {
  return rows.map(([value, title, text]) =>
    sample('card', { value, title, description: text ? html(text) : undefined }),
  );
}

const company = sample('cardContainer', {
  title: 'Quimora in figures',
  cards: figures(
    ['22', 'countries served', 'Directly, or through distributors whom we train.'],
    ['140', 'ingredients', 'Each with a starting formula.'],
    ['48 h', 'to send a sample', 'With the certificate of its lot.'],
    ['61', 'chemists', 'A fifth of everyone who works here.'],
    ['3.9 m³', 'of water a tonne', 'It was 6.2 m³ in 2015.'],
  ),
});

const numberSlider = defineBlock({
  type: 'cardContainer',
  view: NumberSlider,
  variants: {
    'Big numbers light': {
      id: 'big-numbers-light',
      label: 'Big numbers, light',
      fields: cardContainerFields,
      options: { Slide: BigNumber, tone: 'paper', perView: { 0: 1.3, 600: 2.3, 900: 3, 1200: 4 } },
      sample: company,
    },
    'Big numbers dark': {
      id: 'big-numbers-dark',
      label: 'Big numbers, dark',
      fields: cardContainerFields,
      options: { Slide: BigNumber, tone: 'ink', perView: { 0: 1.2, 600: 2, 900: 3, 1200: 3 } },
      sample: company,
    },
    'percentage-info slider': {
      id: 'percentage-slider',
      label: 'Percentages as rings',
      fields: cardContainerFields,
      options: { Slide: Ring, tone: 'mist', perView: { 0: 1.3, 600: 2.3, 900: 3, 1200: 4 } },
      sample: sample('cardContainer', {
        title: 'How far we have come',
        cards: figures(
          ['78%', 'renewable carbon', 'Measured in each product.'],
          ['92%', 'of seeds traced', 'To the cooperative that gathered them.'],
          ['37%', 'less water', 'For each tonne, since 2015.'],
          ['100%', 'renewable electricity', 'At both plants.'],
          ['64%', 'of drums returned', 'Washed and filled again.'],
        ),
      }),
    },
  },
});

const researchChart = defineBlock({
  type: 'cardContainer',
  view: ResearchChart,
  variants: {
    'Research section with a chart': {
      id: 'research-chart',
      label: 'One share as a chart',
      fields: ['topHeading', 'title', 'description', 'buttonLabel', 'buttonLink', 'cards'],
      sample: sample('cardContainer', {
        topHeading: 'Research',
        title: 'Seven of every hundred go back to the bench',
        description: html(
          'The share is fixed before the year begins, and a bad quarter does not cut it.',
        ),
        cards: figures(
          ['7%', 'of net revenue invested in R&D'],
          ['5.5%', 'In 2020'],
          ['4%', 'In 2015'],
        ),
      }),
    },
  },
});

export const treeCounter = defineBlock({
  type: 'baseComponent',
  view: TreeCounter,
  variants: {
    'tree nation': {
      id: 'tree-counter',
      label: 'Tree counter',
      fields: ['title', 'subtitle', 'image', 'buttonLabel', 'text', 'button2Label', 'button2Link'],
      sample: sample('baseComponent', {
        title: 'A tree for every drum',
        subtitle: 'Native species, planted along the rivers where our seeds are gathered.',
        image: picture('leaves-forest-3'),
        buttonLabel: 'How we count',
        text: richText('A tree is counted once it has survived its first dry season.'),
      }),
      sampleData: { trees: 48_210, carbonTons: 7714 },
    },
  },
});

export const statisticsBlocks = [numberSlider, researchChart, treeCounter] as const;
