import type { Country } from '../../../src/features/artwork/flags';
import { describedPage, same } from '../media/common';
import {
  cardBlock,
  feature,
  passage,
  prose,
  t,
  textBlock,
  unit,
  type DemoEntry,
  type Translated,
} from '../writing';
import { flag } from '../writing/assets';

interface UnitSpec {
  country: Translated;
  name: string;
  street: string;
  /** Latitude and longitude. */
  at: [number, number];
}

const roles = {
  plant: t(
    'Sede, fábrica e laboratórios',
    'Sede, planta y laboratorios',
    'Head office, plant and laboratories',
  ),
  laboratory: t('Laboratório e armazém', 'Laboratorio y bodega', 'Laboratory and warehouse'),
  office: t('Escritório e armazém', 'Oficina y bodega', 'Office and warehouse'),
  distributor: t(
    'Distribuidor com estoque local',
    'Distribuidor con existencias locales',
    'Distributor with local stock',
  ),
};

function place(code: Country, role: keyof typeof roles, spec: UnitSpec): DemoEntry<'unit'> {
  const [latitude, longitude] = spec.at;
  return unit(`unit-${code}`, {
    unitName: same(spec.name),
    country: spec.country,
    countryFlag: flag(code),
    description: roles[role].map((text) => `<p>${text}<br>${spec.street}</p>`),
    wazeLink: `https://waze.example/ul?ll=${latitude},${longitude}`,
    googleMapsLink: `https://maps.example/?q=${latitude},${longitude}`,
    topDistance: Number(((90 - latitude) / 180).toFixed(3)),
    leftDistance: Number(((longitude + 180) / 360).toFixed(3)),
  });
}

const units = [
  place('br', 'plant', {
    country: t('Brasil', 'Brasil', 'Brazil'),
    name: 'Quimora Campinas',
    street: 'Rua dos Alambiques, 1990, Campinas',
    at: [-22.9, -47.1],
  }),
  place('co', 'laboratory', {
    country: t('Colômbia', 'Colombia', 'Colombia'),
    name: 'Quimora Andina',
    street: 'Calle de los Matraces 26-91, Bogotá',
    at: [4.7, -74.1],
  }),
  place('us', 'office', {
    country: t('Estados Unidos', 'Estados Unidos', 'United States'),
    name: 'Quimora North America',
    street: '48 Pipette Way, Newark, NJ',
    at: [40.7, -74.2],
  }),
  place('mx', 'distributor', {
    country: t('México', 'México', 'Mexico'),
    name: 'Insumos del Bajío',
    street: 'Avenida del Crisol 310, Querétaro',
    at: [20.6, -100.4],
  }),
  place('pe', 'distributor', {
    country: t('Peru', 'Perú', 'Peru'),
    name: 'Química Garúa',
    street: 'Jirón Las Probetas 572, Lima',
    at: [-12, -77],
  }),
  place('ar', 'distributor', {
    country: t('Argentina', 'Argentina', 'Argentina'),
    name: 'Droguería Sudestada',
    street: 'Pasaje del Mortero 845, Buenos Aires',
    at: [-34.6, -58.4],
  }),
  place('de', 'distributor', {
    country: t('Alemanha', 'Alemania', 'Germany'),
    name: 'Elbkolben Rohstoffe',
    street: 'Kolbenstieg 12, Hamburg',
    at: [53.6, 10],
  }),
  place('in', 'distributor', {
    country: t('Índia', 'India', 'India'),
    name: 'Kokum Bay Ingredients',
    street: '7 Burette Road, Mumbai',
    at: [19.1, 72.9],
  }),
];

export const unitsOverGlobe = textBlock('units-over-globe', {
  variant: 'Cards Slider with Globe Background',
  anchorId: 'unidades',
  anchorLabel: t('Endereços', 'Direcciones', 'Addresses'),
  title: t('Nossas unidades e parceiros', 'Nuestras sedes y socios', 'Our sites and partners'),
  cards: units,
});

const distributors = {
  title: t('Distribuidores', 'Distribuidores', 'Distributors'),
  description: t(
    'Três unidades próprias e cinco distribuidores mantêm estoque perto de clientes em 22 países.',
    'Tres sedes propias y cinco distribuidores mantienen existencias cerca de clientes en 22 países.',
    'Three sites of our own and five distributors hold stock close to customers in 22 countries.',
  ),
};

export const distributorsPage = describedPage(
  'distributors',
  t('distribuidores', 'distribuidores', 'distributors'),
  distributors,
  [
    cardBlock('distributors-map', {
      variant: 'animated map cards with country units and map links',
      ...distributors,
      cards: units,
    }),
    feature('distributors-help', {
      variant: 'Help card',
      title: t('A dúvida é técnica?', '¿Su duda es técnica?', 'Is your question technical?'),
      subtitle: t(
        'O laboratório atende todos os clientes, onde quer que comprem.',
        'El laboratorio atiende a todos los clientes, compren donde compren.',
        'The laboratory helps every customer, wherever they buy.',
      ),
      buttonLabel: t('Ver os serviços', 'Ver los servicios', 'See the services'),
      buttonLink: '/inovacao#laboratorio',
    }),
    textBlock('distributors-contacts', {
      variant: 'contact box',
      title: t(
        'Seu país não está no mapa?',
        '¿Su país no está en el mapa?',
        'Is your country not on the map?',
      ),
      items: [
        passage('distributors-export', {
          title: t('Compre direto do Brasil', 'Compre directo de Brasil', 'Buy direct from Brazil'),
          richText: prose(
            t(
              'Embarcamos a partir de um palete, por Santos ou Viracopos, com a documentação pronta.',
              'Despachamos desde un palé, por Santos o Viracopos, con la documentación lista.',
              'We ship from one pallet up, through Santos or Viracopos, with the paperwork done.',
            ),
          ),
          buttonLabel: t(
            'Falar com a exportação',
            'Hablar con exportaciones',
            'Write to the export desk',
          ),
          buttonLink: 'mailto:exportacao@quimora.example',
        }),
        passage('distributors-partner', {
          title: t('Seja um distribuidor', 'Sea distribuidor', 'Become a distributor'),
          richText: prose(
            t(
              'Procuramos empresas com armazém licenciado e ao menos um químico na equipe de vendas.',
              'Buscamos empresas con bodega autorizada y al menos un químico en el equipo de ventas.',
              'We look for firms with a licensed warehouse and at least one chemist in sales.',
            ),
          ),
          buttonLabel: t('Apresentar sua empresa', 'Presentar su empresa', 'Introduce your firm'),
          buttonLink: 'mailto:parcerias@quimora.example',
        }),
      ],
    }),
  ],
);
