import { SprayCan, Sun, Tablets } from 'lucide-react';
import { latestNews } from '../media/stories';
import { bestSellers } from '../sections/company';
import { homeCare, lifeSciences, personalCare } from '../markets';
import { contact } from '../sections/contact';
import { ingredients } from '../sections/ingredients';
import { questions } from '../sections/questions';
import { coldProcessing } from '../sections/research';
import {
  backdrop,
  banner,
  card,
  cardBlock,
  homeContent,
  icon,
  passage,
  picture,
  prose,
  slide,
  t,
  textBlock,
} from '../writing';
import { about } from './about';
import { sustainability } from './sustainability';

const opening = banner('home-banner', {
  variant: 'Big banner',
  slides: [
    slide('home-slide-emulsions', {
      topHeading: t('Especialidades químicas', 'Especialidades químicas', 'Specialty chemicals'),
      title: t('Química que dá liga', 'Química que une', 'Chemistry that holds together'),
      description: t(
        'Emulsionantes, emolientes e conservantes testados em fórmulas completas antes de chegar à sua bancada.',
        'Emulsionantes, emolientes y conservantes probados en fórmulas completas antes de llegar a su laboratorio.',
        'Emulsifiers, emollients and preservatives, tested in finished formulas before they reach your bench.',
      ),
      image: backdrop('droplets-forest-1'),
      mobileImage: backdrop('droplets-forest-1-tall'),
      buttonLabel: t('Ver os ingredientes', 'Ver los ingredientes', 'See the ingredients'),
      buttonLink: '/produtos',
    }),
    slide('home-slide-quality', {
      topHeading: t('Qualidade', 'Calidad', 'Quality'),
      title: t('O mesmo, lote após lote', 'Igual, lote tras lote', 'The same, lot after lot'),
      description: t(
        'Identidade, teor e microbiologia conferidos em cada lote, com o certificado na sua mão antes do caminhão.',
        'Identidad, pureza y microbiología verificadas en cada lote, con el certificado en sus manos antes que el camión.',
        'Identity, assay and microbiology checked on every lot, and the certificate in your hands before the truck arrives.',
      ),
      image: backdrop('chromatogram-lagoon-2'),
      buttonLabel: t('Como testamos', 'Cómo lo comprobamos', 'How we test'),
      buttonLink: '/sustentabilidade#qualidade',
    }),
  ],
});

const statement = textBlock('home-statement', {
  variant: 'one column label/title/text',
  items: [
    passage('home-statement-text', {
      topHeading: t('Desde 1990', 'Desde 1990', 'Since 1990'),
      title: t(
        'Fazemos a pequena parte da fórmula que sustenta todo o resto',
        'Hacemos la pequeña parte de la fórmula que sostiene todo lo demás',
        'We make the small part of a formula that carries all the rest',
      ),
      richText: prose(
        t(
          'Nossos ingredientes raramente aparecem na frente do rótulo. São eles que decidem se um creme continua creme depois de um verão no depósito.',
          'Nuestros ingredientes rara vez aparecen al frente de la etiqueta. Son los que deciden si una crema sigue siendo crema tras un verano en la bodega.',
          'Our ingredients are seldom on the front of the pack. They decide whether a cream is still a cream after a summer in a warehouse.',
        ),
      ),
    }),
  ],
});

const laboratory = textBlock('home-laboratory', {
  variant: 'image+text',
  items: [
    passage('home-laboratory-text', {
      topHeading: t(
        'Laboratório de aplicação',
        'Laboratorio de aplicación',
        'Application laboratory',
      ),
      title: t(
        'Traga a fórmula que não se comporta',
        'Traiga la fórmula que no se comporta',
        'Bring us the formula that will not behave',
      ),
      richText: prose(
        t(
          'Separou na estufa, afinou com a fragrância, amarelou no frasco? Nossos químicos refazem o produto na bancada, mudam uma variável por vez e devolvem a causa junto com a correção.',
          '¿Se separó en la estufa, perdió viscosidad con la fragancia, se amarilló en el frasco? Nuestros químicos rehacen el producto, cambian una variable a la vez y le entregan la causa junto con la corrección.',
          'Did it split in the oven, thin with the fragrance or yellow in the bottle? Our chemists rebuild it, change one variable at a time and send back the cause along with the cure.',
        ),
      ),
      images: [picture('glassware-lagoon-1')],
      buttonLabel: t('Conhecer os serviços', 'Conocer los servicios', 'See the services'),
      buttonLink: '/inovacao#laboratorio',
    }),
  ],
});

const explore = t('Conhecer o mercado', 'Conocer el mercado', 'Explore the market');

const markets = cardBlock('home-markets', {
  variant: 'Three-card icon section with hover image',
  anchorId: 'mercados',
  topHeading: t('Mercados', 'Mercados', 'Markets'),
  title: t(
    'Três indústrias, o mesmo rigor',
    'Tres industrias, el mismo rigor',
    'Three industries, one standard of proof',
  ),
  cards: [
    card('market-personal-care', {
      title: t('Cuidados pessoais', 'Cuidado personal', 'Personal care'),
      description: t(
        'Textura e estabilidade para pele, cabelo e proteção solar, do sérum fluido à manteiga corporal.',
        'Textura y estabilidad para piel, cabello y protección solar, del sérum fluido a la manteca corporal.',
        'Texture and stability for skin, hair and sun care, from a fluid serum to a body butter.',
      ),
      icon: icon('sun', Sun),
      images: [backdrop('contours-amber-33')],
      buttonLabel: explore,
      internalLink: personalCare,
    }),
    card('market-pharmaceuticals', {
      title: t('Ciências da vida', 'Ciencias de la vida', 'Life sciences'),
      description: t(
        'Excipientes de grau farmacopeico para comprimidos, xaropes e cremes.',
        'Excipientes de grado farmacopea para tabletas, jarabes y cremas.',
        'Pharmacopoeia-grade excipients for tablets, syrups and creams.',
      ),
      icon: icon('tablets', Tablets),
      images: [backdrop('lattice-lagoon-2')],
      buttonLabel: explore,
      internalLink: lifeSciences,
    }),
    card('market-home-care', {
      title: t('Cuidados com a casa', 'Cuidado del hogar', 'Home care'),
      description: t(
        'Tensoativos derivados de açúcar que limpam em água fria e se biodegradam depois do ralo.',
        'Tensioactivos derivados del azúcar que limpian en agua fría y se biodegradan tras el desagüe.',
        'Sugar-based surfactants that clean in cold water and biodegrade once they are down the drain.',
      ),
      icon: icon('spray', SprayCan),
      images: [backdrop('droplets-lagoon-15')],
      buttonLabel: explore,
      internalLink: homeCare,
    }),
  ],
});

const stories = cardBlock('home-stories', {
  variant: 'Three-column feature cards',
  topHeading: t('Por dentro da Quimora', 'Quimora por dentro', 'Inside Quimora'),
  title: t('Da semente ao tambor', 'De la semilla al tambor', 'From the seed to the drum'),
  cards: [
    card('home-story-sourcing', {
      title: t('Floresta em pé', 'Bosque en pie', 'A standing forest'),
      description: t(
        'Compramos sementes que antes eram descartadas, de cooperativas que visitamos a cada safra.',
        'Compramos semillas que antes se desechaban, a cooperativas que visitamos en cada cosecha.',
        'We buy seeds that were once thrown away, from cooperatives that we visit at every harvest.',
      ),
      images: [picture('leaves-sage-20-tall')],
      buttonLabel: t('Ler os compromissos', 'Leer los compromisos', 'Read our commitments'),
      internalLink: sustainability,
    }),
    coldProcessing,
    card('home-story-company', {
      title: t(
        'Três décadas de bancada',
        'Tres décadas de laboratorio',
        'Three decades at the bench',
      ),
      description: t(
        'De um reator alugado em Campinas a clientes em 22 países, sempre com químicos na direção.',
        'De un reactor alquilado en Campinas a clientes en 22 países, siempre con químicos al frente.',
        'From one rented reactor in Campinas to customers in 22 countries, always run by chemists.',
      ),
      images: [picture('molecules-forest-9-tall')],
      buttonLabel: t('Conhecer a empresa', 'Conocer la empresa', 'Meet the company'),
      internalLink: about,
    }),
  ],
});

export const home = homeContent('home', {
  seoTitle: t(
    'Ingredientes para cosméticos, fármacos e limpeza',
    'Ingredientes para cosmética, farmacia y limpieza',
    'Ingredients for personal care, pharma and home care',
  ),
  seoDescription: t(
    'A Quimora fabrica emulsionantes, emolientes, conservantes e excipientes em Campinas, com laboratório de aplicação e amostras em dois dias úteis.',
    'Quimora fabrica emulsionantes, emolientes, conservantes y excipientes en Brasil, con laboratorio de aplicación y muestras en dos días hábiles.',
    'Quimora makes emulsifiers, emollients, preservatives and excipients in Brazil, with an application laboratory and samples in two working days.',
  ),
  blocks: [
    opening,
    statement,
    ingredients,
    laboratory,
    markets,
    bestSellers,
    stories,
    latestNews,
    questions,
    contact,
  ],
});
