import { cardContainerFields, richTextContainerFields } from '../../features/cards/cards-header';
import { defineBlock } from '../kit';
import { CardGrid } from './card-grid';
import { ArticleCard, FeatureCard, NumberedCard, RevealCard, RowCard } from './cards';
import * as samples from './samples';

const cardGrid = defineBlock({
  type: 'cardContainer',
  view: CardGrid,
  variants: {
    'simple card grid': {
      id: 'simple-card-grid',
      label: 'Cards with a thumbnail',
      fields: cardContainerFields,
      options: { layout: 'rows', Card: RowCard },
      sample: samples.services,
    },
    'Three-card icon section with hover image': {
      id: 'icon-cards-hover',
      label: 'Icon cards that reveal a picture',
      fields: cardContainerFields,
      options: { layout: 'reveal', Card: RevealCard, tone: 'ink' },
      sample: samples.markets,
    },
    'Three-column feature cards': {
      id: 'feature-cards',
      label: 'Three tall feature cards',
      fields: cardContainerFields,
      options: { layout: 'features', Card: FeatureCard, swipes: true },
      sample: samples.research,
    },
    'Article cards': {
      id: 'article-cards',
      label: 'Up to three articles',
      fields: cardContainerFields,
      options: { layout: 'articles', Card: ArticleCard, tone: 'mist', limit: 3 },
      sample: samples.articles,
    },
  },
});

const textCardGrid = defineBlock({
  type: 'richTextContainer',
  view: CardGrid,
  variants: {
    '9 Cards Grid': {
      id: 'nine-cards-grid',
      label: 'Numbered grid of nine',
      fields: richTextContainerFields,
      options: { layout: 'table', Card: NumberedCard, swipes: true },
      sample: samples.checks,
    },
  },
});

export const cardGridBlocks = [cardGrid, textCardGrid] as const;
