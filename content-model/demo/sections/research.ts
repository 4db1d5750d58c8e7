import { card, cardBlock, picture, t } from '../writing';

/** The home page shows this card too. */
export const coldProcessing = card('research-cold-processing', {
  title: t('Emulsões a frio', 'Emulsiones en frío', 'Cold emulsions'),
  description: t(
    'Loções que se formam à temperatura ambiente, sem as horas de aquecer e resfriar o tanque.',
    'Lociones que se forman a temperatura ambiente, sin las horas de calentar y enfriar el tanque.',
    'Lotions that form at room temperature, without the hours spent heating and cooling the vessel.',
  ),
  images: [picture('droplets-amber-18-tall')],
  buttonLabel: t('Ver os resultados', 'Ver los resultados', 'See the results'),
  buttonLink: '/inovacao#processo-a-frio',
});

export const research = cardBlock('research', {
  variant: 'Three-column feature cards',
  anchorId: 'pesquisa',
  topHeading: t('Pesquisa', 'Investigación', 'Research'),
  title: t('No que estamos trabalhando', 'En qué estamos trabajando', 'What we are working on'),
  description: t(
    'Três linhas de pesquisa, todas nascidas da pergunta de um cliente.',
    'Tres líneas de investigación, todas nacidas de la pregunta de un cliente.',
    'Three lines of research, each begun by a question from a customer.',
  ),
  cards: [
    card('research-enzymes', {
      title: t('Ésteres por enzimas', 'Ésteres con enzimas', 'Esters made by enzymes'),
      description: t(
        'Uma lipase imobilizada esterifica a 60 °C o que antes pedia 180 °C, e o produto sai mais claro.',
        'Una lipasa inmovilizada esterifica a 60 °C lo que antes exigía 180 °C, y el producto sale más claro.',
        'An immobilised lipase does at 60 °C what used to take 180 °C, and the ester comes out paler.',
      ),
      images: [picture('molecules-forest-5-tall')],
      buttonLabel: t('Ver as metas de energia', 'Ver las metas de energía', 'See the energy goals'),
      buttonLink: '/sustentabilidade#metas',
    }),
    coldProcessing,
    card('research-carriers', {
      title: t('Carreadores lipídicos', 'Vehículos lipídicos', 'Lipid carriers'),
      description: t(
        'Partículas de manteiga de cupuaçu que protegem o Retinol do ar até a hora da aplicação.',
        'Partículas de manteca de copoazú que protegen el Retinol del aire hasta el momento de aplicarlo.',
        'Particles of cupuaçu butter that keep air away from Retinol until the moment it is applied.',
      ),
      images: [picture('lattice-sage-19-tall')],
      buttonLabel: t('Conhecer a origem', 'Conocer el origen', 'See where it comes from'),
      buttonLink: '/sustentabilidade#origem',
    }),
  ],
});
