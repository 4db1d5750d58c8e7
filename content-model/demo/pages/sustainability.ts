import { forest, progress, seedToButter } from '../sections/footprint';
import { certifications, policies, reports } from '../sections/reports';
import {
  backdrop,
  banner,
  bullets,
  card,
  page,
  passage,
  picture,
  prose,
  slide,
  slider,
  t,
  textBlock,
} from '../writing';

const opening = banner('sustainability-banner', {
  variant: 'Banner with title text and image',
  slides: [
    slide('sustainability-slide', {
      topHeading: t('Sustentabilidade', 'Sostenibilidad', 'Sustainability'),
      title: t(
        'Menos água, menos calor, mais floresta',
        'Menos agua, menos calor, más bosque',
        'Less water, less heat, more forest',
      ),
      description: t(
        'Medimos o que cada tonelada consome e publicamos o número, inclusive no ano em que ele piora.',
        'Medimos lo que consume cada tonelada y publicamos la cifra, incluso el año en que empeora.',
        'We measure what every tonne consumes and publish the figure, even in a year when it gets worse.',
      ),
      image: picture('leaves-forest-3'),
      buttonLabel: t('Ver as metas', 'Ver las metas', 'See the goals'),
      buttonLink: '#metas',
    }),
  ],
});

const sourcing = textBlock('sustainability-sourcing', {
  variant: 'two columns with image',
  anchorId: 'origem',
  items: [
    passage('sustainability-sourcing-text', {
      topHeading: t('Origem', 'Origen', 'Sourcing'),
      title: t(
        'A semente que sobrava do suco',
        'La semilla que sobraba del jugo',
        'The seed that the juice left behind',
      ),
      richText: prose(
        t(
          'A polpa do cupuaçu vira suco e sorvete, e a semente costumava ir para o lixo. Quatro cooperativas do Pará hoje a secam e prensam, e nós refinamos a Theobroma Grandiflorum Seed Butter com vapor, sem solventes.',
          'La pulpa del copoazú se convierte en jugo y helado, y la semilla solía ir a la basura. Hoy cuatro cooperativas de Pará la secan y la prensan, y nosotros refinamos la Theobroma Grandiflorum Seed Butter con vapor, sin solventes.',
          'Cupuaçu pulp becomes juice and ice cream, and the seed used to be thrown away. Four cooperatives in Pará now dry and press it, and we refine the Theobroma Grandiflorum Seed Butter with steam, using no solvent.',
        ),
        bullets(
          t(
            'Preço e volume acertados três safras antes',
            'Precio y volumen acordados con tres cosechas de antelación',
            'Price and volume agreed three harvests ahead',
          ),
          t(
            'Cooperativa e safra no rótulo de cada tambor',
            'Cooperativa y cosecha en la etiqueta de cada tambor',
            'The cooperative and the harvest on every drum',
          ),
          t(
            'Áreas conferidas todo ano por imagem de satélite',
            'Predios verificados cada año con imágenes de satélite',
            'Plots checked every year on satellite images',
          ),
        ),
      ),
      images: [picture('droplets-amber-11')],
      imagePosition: 'left',
    }),
  ],
});

const goals = slider('sustainability-goals', {
  variant: 'Sustainability fade slider',
  anchorId: 'metas',
  title: t('Metas para 2030', 'Metas para 2030', 'Goals for 2030'),
  cards: [
    card('goal-carbon', {
      title: t('90% de carbono renovável', '90% de carbono renovable', '90% renewable carbon'),
      description: t(
        'Estamos em <strong>78%</strong>. O que falta está sobretudo nos conservantes, em que a rota vegetal ainda custa três vezes mais.',
        'Vamos en el <strong>78%</strong>. Lo que falta está sobre todo en los conservantes, cuya ruta vegetal aún cuesta el triple.',
        'We are at <strong>78%</strong>. Most of the gap is in preservatives, where the plant-based route still costs three times as much.',
      ),
      images: [backdrop('molecules-forest-21')],
    }),
    card('goal-water', {
      title: t(
        'Metade da água por tonelada',
        'La mitad de agua por tonelada',
        'Half the water in every tonne',
      ),
      description: t(
        'Eram 6,2 m³ em 2015 e são <strong>3,9 m³</strong> hoje. Tratar e reusar a água de lavagem deve nos levar a 3,1 m³.',
        'Eran 6,2 m³ en 2015 y hoy son <strong>3,9 m³</strong>. Tratar y reutilizar el agua de lavado debe llevarnos a 3,1 m³.',
        'It was 6.2 m³ in 2015 and is <strong>3.9 m³</strong> today. Treating and reusing wash water should bring it to 3.1 m³.',
      ),
      images: [backdrop('droplets-lagoon-15')],
    }),
    card('goal-heat', {
      title: t(
        'Nenhum vapor de origem fóssil',
        'Nada de vapor de origen fósil',
        'No steam from fossil fuel',
      ),
      description: t(
        '<strong>Duas das três caldeiras</strong> já queimam bagaço de cana. Os reatores enzimáticos, que trabalham a 60 °C, permitirão desligar a terceira.',
        '<strong>Dos de las tres calderas</strong> ya queman bagazo de caña. Los reactores enzimáticos, que trabajan a 60 °C, permitirán apagar la tercera.',
        '<strong>Two of our three boilers</strong> already burn sugar-cane bagasse. Enzyme reactors, which run at 60 °C, will let us shut down the third.',
      ),
      images: [backdrop('contours-amber-33')],
    }),
  ],
});

const management = textBlock('sustainability-management', {
  variant: 'environment/quality',
  anchorId: 'qualidade',
  title: t(
    'Um sistema de gestão, dois deveres',
    'Un sistema de gestión, dos deberes',
    'One management system, two duties',
  ),
  items: [
    passage('sustainability-quality', {
      topHeading: t('Qualidade', 'Calidad', 'Quality'),
      title: t(
        'Nenhum lote sai sem análise',
        'Ningún lote sale sin análisis',
        'No lot leaves untested',
      ),
      richText: prose(
        t(
          'Confirmamos a identidade por infravermelho e o teor por cromatografia, e contamos bactérias, bolores e leveduras. Uma amostra de retenção fica conosco até um ano após o vencimento.',
          'Confirmamos la identidad por infrarrojo y la pureza por cromatografía, y contamos bacterias, mohos y levaduras. Guardamos una muestra de retención hasta un año después del vencimiento.',
          'We confirm identity by infrared and assay by chromatography, and count bacteria, yeasts and moulds. A retained sample stays with us for a year past expiry.',
        ),
      ),
      images: [picture('chromatogram-forest-3')],
    }),
    passage('sustainability-environment', {
      topHeading: t('Meio ambiente', 'Medio ambiente', 'Environment'),
      title: t(
        'O rio não deve notar a fábrica',
        'El río no debe notar la fábrica',
        'The river should not notice the plant',
      ),
      richText: prose(
        t(
          'A água de resfriamento circula em circuito fechado. O efluente passa por tratamento biológico, e só é liberado depois de medirmos o pH e a demanda química de oxigênio.',
          'El agua de enfriamiento circula en un circuito cerrado. El efluente recibe tratamiento biológico, y solo se libera tras medir el pH y la demanda química de oxígeno.',
          'Cooling water runs in a closed circuit. Effluent is treated biologically, and released only after we have measured its pH and its chemical oxygen demand.',
        ),
      ),
      images: [picture('contours-sage-13')],
    }),
  ],
});

const method = textBlock('sustainability-method', {
  variant: 'Text on gray background',
  items: [
    passage('sustainability-method-text', {
      topHeading: t('Como medimos', 'Cómo medimos', 'How we measure'),
      title: t(
        'Números que o seu laboratório pode conferir',
        'Cifras que su laboratorio puede verificar',
        'Figures that your laboratory can check',
      ),
      richText: prose(
        t(
          'O carbono de plantas contém carbono-14; o do petróleo, não. Medimos essa diferença em cada produto pela ASTM D6866 e calculamos o índice de origem natural pela ISO 16128.',
          'El carbono de las plantas contiene carbono 14; el del petróleo, no. Medimos esa diferencia en cada producto según ASTM D6866 y calculamos el índice de origen natural según ISO 16128.',
          'Carbon from plants contains carbon-14, and carbon from petroleum does not. We measure that difference in each product by ASTM D6866, and work out its natural origin index by ISO 16128.',
        ),
      ),
      buttonLabel: t(
        'Pedir os dados de um produto',
        'Pedir los datos de un producto',
        'Ask for a product’s data',
      ),
      buttonLink: 'mailto:sustentabilidade@quimora.example',
      buttonStyle: 'Primary',
    }),
  ],
});

export const sustainability = page('sustainability', {
  slug: t('sustentabilidade', 'sostenibilidad', 'sustainability'),
  title: t('Sustentabilidade', 'Sostenibilidad', 'Sustainability'),
  seoTitle: t(
    'Sustentabilidade: origem, água e carbono renovável',
    'Sostenibilidad: origen, agua y carbono renovable',
    'Sustainability: sourcing, water and renewable carbon',
  ),
  seoDescription: t(
    'De onde vêm as matérias-primas da Quimora, quanto cada tonelada consome e a que distância estamos das metas de 2030.',
    'De dónde vienen las materias primas de Quimora, cuánto consume cada tonelada y cuánto falta para las metas de 2030.',
    'Where Quimora’s raw materials come from, what each tonne consumes and how far we are from our goals for 2030.',
  ),
  blocks: [
    opening,
    sourcing,
    seedToButter,
    progress,
    goals,
    forest,
    policies,
    management,
    method,
    reports,
    certifications,
  ],
});
