import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    research: 'da receita líquida investida em P&D',
    trees: 'árvores plantadas',
    carbon: 'toneladas de CO₂ compensadas',
    more: 'Saiba mais',
    forest: 'Visitar a floresta',
    counting:
      'As árvores são contadas quando plantadas. O CO₂ é uma estimativa do que absorverão ao longo da vida.',
  },
  es: {
    research: 'de los ingresos netos invertidos en I+D',
    trees: 'árboles plantados',
    carbon: 'toneladas de CO₂ compensadas',
    more: 'Más información',
    forest: 'Visitar el bosque',
    counting:
      'Los árboles se cuentan al plantarlos. El CO₂ es una estimación de lo que absorberán durante su vida.',
  },
  en: {
    research: 'of net revenue invested in R&D',
    trees: 'trees planted',
    carbon: 'tons of CO₂ offset',
    more: 'Learn more',
    forest: 'Visit the forest',
    counting:
      'Trees are counted when planted. The CO₂ is an estimate of what they will absorb in their lifetime.',
  },
});
