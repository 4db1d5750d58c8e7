import { careersBox } from '../marketing/careers';
import { unitsOverGlobe } from '../marketing/units';
import { companyNumbers, plantTour } from '../sections/company';
import { conduct, ethicsLine } from '../sections/conduct';
import { history } from '../sections/history';
import { backdrop, banner, page, passage, picture, prose, slide, t, textBlock } from '../writing';

const opening = banner('about-banner', {
  variant: 'Banner with Title, subtitle and background',
  title: t(
    'Uma empresa dirigida por químicos',
    'Una empresa dirigida por químicos',
    'A company run by chemists',
  ),
  subtitle: t(
    'Fabricamos em Campinas os ingredientes que formuladores de 22 países usam todos os dias.',
    'Fabricamos en Campinas los ingredientes que formuladores de 22 países usan todos los días.',
    'In Campinas we make the ingredients that formulators in 22 countries use every day.',
  ),
  footerText: t(
    'Fundada em 1990 · 410 pessoas · 9 reatores',
    'Fundada en 1990 · 410 personas · 9 reactores',
    'Founded in 1990 · 410 people · 9 reactors',
  ),
  slides: [slide('about-banner-ground', { image: backdrop('chromatogram-forest-6') })],
});

const introduction = textBlock('about-introduction', {
  variant: 'two columns with image',
  anchorId: 'quem-somos',
  anchorLabel: t('Quem somos', 'Quiénes somos', 'Who we are'),
  items: [
    passage('about-introduction-text', {
      topHeading: t('Quem somos', 'Quiénes somos', 'Who we are'),
      title: t(
        'Fabricamos o que vendemos, e testamos o que dizemos',
        'Fabricamos lo que vendemos y probamos lo que decimos',
        'We make what we sell, and test what we say',
      ),
      richText: prose(
        t(
          'A Quimora nasceu de uma queixa: o emulsionante importado levava três meses para chegar e vinha sem ninguém que soubesse explicá-lo. Decidimos fabricá-lo aqui e atender o telefone.',
          'Quimora nació de una queja: el emulsionante importado tardaba tres meses en llegar y venía sin nadie que supiera explicarlo. Decidimos fabricarlo en Brasil y contestar el teléfono.',
          'Quimora began with a complaint: the imported emulsifier took three months to arrive, and came with nobody who could explain it. We decided to make it in Brazil and to answer the phone.',
        ),
        t(
          'Hoje são sete linhas de ingredientes, e uma em cada cinco pessoas da equipe trabalha em laboratório. Quem responde à sua dúvida já preparou a fórmula com as próprias mãos.',
          'Hoy son siete líneas de ingredientes, y una de cada cinco personas del equipo trabaja en un laboratorio. Quien responde su consulta ya preparó la fórmula con sus propias manos.',
          'Today there are seven ranges of ingredients, and one in five of us works in a laboratory. Whoever answers your question has made the formula with their own hands.',
        ),
      ),
      images: [picture('droplets-amber-11')],
    }),
  ],
});

const principles = textBlock('about-principles', {
  variant: 'mission-vision-values',
  anchorId: 'valores',
  anchorLabel: t('Valores', 'Valores', 'Values'),
  title: t('O que nos orienta', 'Lo que nos guía', 'What we hold to'),
  items: [
    passage('about-mission', {
      topHeading: t('Missão', 'Misión', 'Mission'),
      title: t(
        'Facilitar as boas fórmulas',
        'Facilitar las buenas fórmulas',
        'Make good formulas easier to make',
      ),
      richText: prose(
        t(
          'Com ingredientes que se comportam igual em todo lote, e com os dados que provam isso.',
          'Con ingredientes que se comportan igual en cada lote, y con los datos que lo demuestran.',
          'With ingredients that behave the same in every lot, and the data to show it.',
        ),
      ),
    }),
    passage('about-vision', {
      topHeading: t('Visão', 'Visión', 'Vision'),
      title: t(
        'Carbono renovável como regra',
        'Carbono renovable como norma',
        'Renewable carbon as the rule',
      ),
      richText: prose(
        t(
          'Um catálogo em que a opção de origem vegetal é também a que funciona melhor.',
          'Un catálogo en el que la opción de origen vegetal sea también la que mejor funciona.',
          'A catalogue in which the plant-based option is also the one that works best.',
        ),
      ),
    }),
    passage('about-values', {
      topHeading: t('Valores', 'Valores', 'Values'),
      title: t('Medir antes de prometer', 'Medir antes de prometer', 'Measure first, then promise'),
      richText: prose(
        t(
          'Publicamos o método junto com o resultado, e avisamos quando um ensaio dá errado.',
          'Publicamos el método junto con el resultado, y avisamos cuando un ensayo sale mal.',
          'We publish the method with the result, and say so when a trial fails.',
        ),
      ),
    }),
  ],
});

const presence = textBlock('about-presence', {
  variant: 'global expansion with a side anchor menu',
  anchorId: 'presenca',
  anchorLabel: t('Onde estamos', 'Dónde estamos', 'Where we are'),
  title: t('Três endereços, 22 países', 'Tres sedes, 22 países', 'Three addresses, 22 countries'),
  items: [
    passage('about-brazil', {
      anchorId: 'brasil',
      topHeading: t('Brasil · desde 1990', 'Brasil · desde 1990', 'Brazil · since 1990'),
      title: t(
        'Campinas, onde tudo é feito',
        'Campinas, donde se fabrica todo',
        'Campinas, where everything is made',
      ),
      richText: prose(
        t(
          'O terreno do primeiro galpão abriga hoje nove reatores, a planta de excipientes, a planta-piloto e os laboratórios de síntese, aplicação e qualidade.',
          'El terreno de la primera bodega alberga hoy nueve reactores, la planta de excipientes, la planta piloto y los laboratorios de síntesis, aplicación y calidad.',
          'The site of the first shed now holds nine reactors, the excipient plant, the pilot plant and the synthesis, application and quality laboratories.',
        ),
      ),
      images: [picture('contours-forest-15')],
    }),
    passage('about-colombia', {
      anchorId: 'colombia',
      topHeading: t('Colômbia · desde 2009', 'Colombia · desde 2009', 'Colombia · since 2009'),
      title: t('Bogotá, a 2.600 metros', 'Bogotá, a 2.600 metros', 'Bogotá, at 2,600 metres'),
      richText: prose(
        t(
          'O laboratório e o estoque atendem os países andinos. Ali a água ferve a 91 °C, o que nos ensinou a escrever procedimentos que funcionam em qualquer altitude.',
          'El laboratorio y el inventario atienden a los países andinos. Allí el agua hierve a 91 °C, lo que nos enseñó a escribir procedimientos que funcionan a cualquier altitud.',
          'The laboratory and the warehouse serve the Andean countries. Water boils there at 91 °C, which taught us to write procedures that work at any altitude.',
        ),
      ),
      images: [picture('contours-clay-16')],
    }),
    passage('about-united-states', {
      anchorId: 'estados-unidos',
      topHeading: t(
        'Estados Unidos · desde 2017',
        'Estados Unidos · desde 2017',
        'United States · since 2017',
      ),
      title: t(
        'Nova Jersey, perto do porto',
        'Nueva Jersey, cerca del puerto',
        'New Jersey, close to the port',
      ),
      richText: prose(
        t(
          'Um armazém e uma equipe regulatória reduziram a entrega na América do Norte de seis semanas para quatro dias.',
          'Un almacén y un equipo regulatorio redujeron la entrega en Norteamérica de seis semanas a cuatro días.',
          'A warehouse and a regulatory team cut delivery in North America from six weeks to four days.',
        ),
      ),
      images: [picture('contours-lagoon-17')],
    }),
  ],
});

export const about = page('about', {
  slug: t('institucional', 'institucional', 'corporate'),
  title: t('Institucional', 'Institucional', 'Corporate'),
  seoTitle: t(
    'Quem somos: história, valores e unidades',
    'Quiénes somos: historia, valores y sedes',
    'Who we are: history, values and sites',
  ),
  seoDescription: t(
    'Fundada em Campinas em 1990, a Quimora fabrica especialidades químicas para 22 países. Conheça a história, os valores e o código de conduta.',
    'Fundada en Campinas en 1990, Quimora fabrica especialidades químicas para 22 países. Conozca su historia, sus valores y su código de conducta.',
    'Founded in Campinas in 1990, Quimora makes specialty chemicals for 22 countries. Read about its history, its values and its code of conduct.',
  ),
  blocks: [
    opening,
    introduction,
    companyNumbers,
    plantTour,
    history,
    principles,
    presence,
    unitsOverGlobe,
    conduct,
    ethicsLine,
    careersBox,
  ],
});
