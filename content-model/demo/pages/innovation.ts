import { contact } from '../sections/contact';
import { demonstrations, instruments, investment, launches, oxidation } from '../sections/evidence';
import { research } from '../sections/research';
import {
  backdrop,
  banner,
  bullets,
  card,
  cardBlock,
  page,
  passage,
  picture,
  prose,
  slide,
  t,
  textBlock,
} from '../writing';

const opening = banner('innovation-banner', {
  variant: 'Banner with text and button',
  slides: [
    slide('innovation-slide', {
      topHeading: t('Inovação', 'Innovación', 'Innovation'),
      title: t(
        'Tudo começa na bancada',
        'Todo empieza en el laboratorio',
        'It starts at the bench',
      ),
      description: t(
        'Investimos 7% da receita em pesquisa, e só lançamos o que sobrevive à estufa e à planta-piloto.',
        'Invertimos el 7% de los ingresos en investigación, y solo lanzamos lo que sobrevive a la estufa y a la planta piloto.',
        'We put 7% of revenue into research, and launch only what survives the oven and the pilot plant.',
      ),
      image: backdrop('glassware-forest-4'),
      buttonLabel: t('Ver a pesquisa', 'Ver la investigación', 'See the research'),
      buttonLink: '#pesquisa',
    }),
  ],
});

const study = textBlock('innovation-study', {
  variant: 'Two columns with disclaimer',
  anchorId: 'processo-a-frio',
  items: [
    passage('innovation-study-text', {
      topHeading: t('Estudo: Quimulsa L10', 'Estudio: Quimulsa L10', 'Study: Quimulsa L10'),
      title: t(
        'Uma loção feita com 60% menos energia',
        'Una loción hecha con 60% menos energía',
        'A lotion made with 60% less energy',
      ),
      richText: prose(
        t(
          'A maior parte da energia de uma emulsão vai para aquecer a água a 75 °C e resfriá-la de novo. Com Polyglyceryl-10 Laurate e uma fase oleosa líquida, ela se forma a 25 °C.',
          'La mayor parte de la energía de una emulsión se va en calentar el agua a 75 °C y volver a enfriarla. Con Polyglyceryl-10 Laurate y una fase oleosa líquida, se forma a 25 °C.',
          'Most of the energy in an emulsion goes into heating water to 75 °C and cooling it again. With Polyglyceryl-10 Laurate and a liquid oil phase, it forms at 25 °C.',
        ),
        bullets(
          t(
            'Tanque liberado duas horas mais cedo',
            'El tanque queda libre dos horas antes',
            'The vessel is free two hours sooner',
          ),
          t(
            'Gotículas de 2 µm com um rotor-estator comum',
            'Gotas de 2 µm con un rotor-estator común',
            'Droplets of 2 µm with an ordinary rotor-stator mixer',
          ),
          t(
            'Sem separação após 90 dias a 45 °C',
            'Sin separación tras 90 días a 45 °C',
            'No separation after 90 days at 45 °C',
          ),
        ),
      ),
      disclaimer: prose(
        t(
          'Lote-piloto de 200 kg com 15% de Coco-Caprylate/Caprate, 3% de emulsionante e 0,4% de Xanthan Gum, comparado à mesma loção feita a quente.',
          'Lote piloto de 200 kg con 15% de Coco-Caprylate/Caprate, 3% de emulsionante y 0,4% de Xanthan Gum, comparado con la misma loción hecha en caliente.',
          'A 200 kg pilot batch with 15% Coco-Caprylate/Caprate, 3% emulsifier and 0.4% Xanthan Gum, against the same lotion made hot.',
        ),
      ),
    }),
  ],
});

const stages = textBlock('innovation-stages', {
  variant: 'mission-vision-values',
  title: t(
    'Da pergunta ao primeiro lote',
    'De la pregunta al primer lote',
    'From a question to the first lot',
  ),
  items: [
    passage('stage-synthesis', {
      topHeading: t('Meses 1 a 6', 'Meses 1 a 6', 'Months 1 to 6'),
      title: t('Síntese', 'Síntesis', 'Synthesis'),
      richText: prose(
        t(
          'Variamos a cadeia graxa e a parte polar em reatores de 250 ml. Cerca de quarenta candidatos viram cinco.',
          'Variamos la cadena grasa y la parte polar en reactores de 250 ml. Unos cuarenta candidatos quedan en cinco.',
          'We vary the fatty chain and the polar head in 250 ml reactors. Some forty candidates become five.',
        ),
      ),
    }),
    passage('stage-application', {
      topHeading: t('Meses 7 a 12', 'Meses 7 a 12', 'Months 7 to 12'),
      title: t('Aplicação', 'Aplicación', 'Application'),
      richText: prose(
        t(
          'Cada um entra em fórmulas completas, com fragrância e sais, e passa por estabilidade e painel sensorial.',
          'Cada uno entra en fórmulas completas, con fragancia y sales, y pasa por estabilidad y panel sensorial.',
          'Each goes into finished formulas, with fragrance and salts, then through stability tests and a sensory panel.',
        ),
      ),
    }),
    passage('stage-scale', {
      topHeading: t('Meses 13 a 18', 'Meses 13 a 18', 'Months 13 to 18'),
      title: t('Escala', 'Escalado', 'Scale-up'),
      richText: prose(
        t(
          'O melhor só ganha nome depois de três lotes-piloto seguidos dentro da mesma especificação.',
          'El mejor solo recibe un nombre tras tres lotes piloto seguidos dentro de la misma especificación.',
          'The best one gets a name only after three pilot lots in a row meet the same specification.',
        ),
      ),
    }),
  ],
});

const services = cardBlock('innovation-services', {
  variant: 'simple card grid',
  anchorId: 'laboratorio',
  topHeading: t('Serviços de laboratório', 'Servicios de laboratorio', 'Laboratory services'),
  title: t(
    'Mais do que vem no tambor',
    'Más de lo que viene en el tambor',
    'More than what is in the drum',
  ),
  description: t(
    'Os equipamentos que desenvolvem nossos ingredientes também trabalham na sua fórmula.',
    'Los equipos que desarrollan nuestros ingredientes también trabajan en su fórmula.',
    'The instruments that develop our ingredients also work on your formula.',
  ),
  cards: [
    card('service-stability', {
      title: t('Estabilidade acelerada', 'Estabilidad acelerada', 'Accelerated stability'),
      description: t(
        'Noventa dias a 5, 25 e 45 °C, com pH, viscosidade e tamanho de gotícula a cada quinzena.',
        'Noventa días a 5, 25 y 45 °C, con pH, viscosidad y tamaño de gota cada quincena.',
        'Ninety days at 5, 25 and 45 °C, with pH, viscosity and droplet size read every fortnight.',
      ),
      images: [picture('droplets-lagoon-69')],
    }),
    card('service-challenge', {
      title: t('Desafio microbiológico', 'Desafío microbiológico', 'Challenge testing'),
      description: t(
        'Cinco microrganismos e 28 dias, pela ISO 11930, para achar a menor dose de conservante que protege.',
        'Cinco microorganismos y 28 días, según ISO 11930, para hallar la menor dosis de conservante que protege.',
        'Five micro-organisms over 28 days, by ISO 11930, to find the lowest dose of preservative that protects.',
      ),
      images: [picture('contours-clay-16')],
    }),
    card('service-assay', {
      title: t('Doseamento de ativos', 'Valoración de activos', 'Assay of actives'),
      description: t(
        'A cromatografia líquida mostra quanto de Niacinamide ou Retinol resta no fim da validade.',
        'La cromatografía líquida muestra cuánto Niacinamide o Retinol queda al final de la vida útil.',
        'Liquid chromatography shows how much Niacinamide or Retinol is left at the end of shelf life.',
      ),
      images: [picture('chromatogram-forest-3')],
    }),
    card('service-pilot', {
      title: t('Lotes-piloto', 'Lotes piloto', 'Pilot batches'),
      description: t(
        'De 2 a 200 kg, em tanques com a mesma geometria dos da sua fábrica.',
        'De 2 a 200 kg, en tanques con la misma geometría que los de su fábrica.',
        'From 2 to 200 kg, in vessels with the same geometry as those in your factory.',
      ),
      images: [picture('lattice-amber-70')],
    }),
  ],
});

export const innovation = page('innovation', {
  slug: t('inovacao', 'innovacion', 'innovation'),
  title: t('Inovação', 'Innovación', 'Innovation'),
  seoTitle: t(
    'Inovação: pesquisa e serviços de laboratório',
    'Innovación: investigación y servicios de laboratorio',
    'Innovation: research and laboratory services',
  ),
  seoDescription: t(
    'Emulsões a frio, ésteres enzimáticos e carreadores lipídicos: a pesquisa da Quimora e os ensaios que fazemos na sua fórmula.',
    'Emulsiones en frío, ésteres enzimáticos y vehículos lipídicos: la investigación de Quimora y los ensayos que hacemos con su fórmula.',
    'Cold emulsions, enzymatic esters and lipid carriers: Quimora’s research, and the tests that we run on your formula.',
  ),
  blocks: [
    opening,
    research,
    investment,
    study,
    stages,
    instruments,
    launches,
    oxidation,
    demonstrations,
    services,
    contact,
  ],
});
