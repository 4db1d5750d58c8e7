import { figures, photos } from '../marketing/cards';
import { scene } from '../media/common';
import { cardBlock, feature, prose, t } from '../writing';

export const progress = cardBlock('progress', {
  variant: 'percentage-info slider',
  title: t('Onde estamos hoje', 'Dónde estamos hoy', 'Where we stand today'),
  cards: figures('progress', [
    [
      '78%',
      t('de carbono renovável', 'de carbono renovable', 'renewable carbon'),
      t(
        'Medido produto a produto.',
        'Medido producto por producto.',
        'Measured product by product.',
      ),
    ],
    [
      '92%',
      t('das sementes rastreadas', 'de las semillas trazadas', 'of seeds traced'),
      t(
        'Até a família que as colheu.',
        'Hasta la familia que las cosechó.',
        'To the family that gathered them.',
      ),
    ],
    [
      '37%',
      t('menos água', 'menos agua', 'less water'),
      t('Por tonelada, desde 2015.', 'Por tonelada, desde 2015.', 'For each tonne, since 2015.'),
    ],
    [
      '64%',
      t('dos tambores retornam', 'de los tambores regresan', 'of drums come back'),
      t(
        'São lavados e enchidos de novo.',
        'Se lavan y se vuelven a llenar.',
        'They are washed and filled again.',
      ),
    ],
    [
      '100%',
      t('de eletricidade renovável', 'de electricidad renovable', 'renewable electricity'),
      t('O vapor ainda vem do gás.', 'El vapor aún viene del gas.', 'Steam still comes from gas.'),
    ],
  ]),
});

export const seedToButter = cardBlock('seed-to-butter', {
  variant: '4 media mosaic',
  title: t('O caminho de uma semente', 'El camino de una semilla', 'The path of a seed'),
  cards: photos('seed-path', [
    ['leaves-sage', t('A agrofloresta', 'El sistema agroforestal', 'The agroforest')],
    ['contours-lagoon', t('Dois dias de barco', 'Dos días en barco', 'Two days by boat')],
    ['glassware-amber', t('A manteiga filtrada', 'La manteca filtrada', 'The filtered butter')],
    ['droplets-forest', t('Enfim, em um creme', 'Por fin, en una crema', 'In a cream at last')],
  ]),
});

export const forest = feature('forest', {
  variant: 'tree nation',
  anchorId: 'floresta',
  title: t('Uma árvore para cada tambor', 'Un árbol por cada tambor', 'A tree for every drum'),
  subtitle: t(
    'Plantamos espécies nativas nas margens dos rios onde nossas sementes são colhidas.',
    'Plantamos especies nativas en las orillas de los ríos donde se cosechan nuestras semillas.',
    'We plant native species along the rivers where our seeds are gathered.',
  ),
  image: scene('leaves-lagoon'),
  buttonLabel: t('Como contamos', 'Cómo contamos', 'How we count'),
  text: prose(
    t(
      'Uma muda só entra na conta depois de sobreviver à primeira estação seca. As cooperativas conferem cada parcela uma vez por ano.',
      'Una plántula solo entra en la cuenta tras sobrevivir a su primera estación seca. Las cooperativas revisan cada parcela una vez al año.',
      'A seedling is counted only after it survives its first dry season. The cooperatives check each plot once a year.',
    ),
    t(
      'Estimamos 160 kg de CO₂ por árvore em vinte anos. Esse valor não é descontado das emissões que relatamos.',
      'Estimamos 160 kg de CO₂ por árbol en veinte años. Ese valor no se descuenta de las emisiones que reportamos.',
      'We estimate 160 kg of CO₂ a tree over twenty years. That amount is not deducted from the emissions that we report.',
    ),
  ),
});
