import { scene } from '../media/common';
import {
  card,
  cardBlock,
  list,
  passage,
  pdf,
  prose,
  t,
  textBlock,
  type Translated,
} from '../writing';

const lastYear = new Date().getFullYear() - 1;

const yearly = [
  t(
    '78% de carbono renovável e 3,9 m³ de água por tonelada.',
    '78% de carbono renovable y 3,9 m³ de agua por tonelada.',
    '78% renewable carbon, and 3.9 m³ of water a tonne.',
  ),
  t(
    'O primeiro inventário das emissões dos fornecedores.',
    'El primer inventario de las emisiones de los proveedores.',
    'The first inventory of our suppliers’ emissions.',
  ),
  t(
    'A meta de resíduos que não cumprimos, e por quê.',
    'La meta de residuos que no cumplimos, y por qué.',
    'The waste target that we missed, and why.',
  ),
];

export const reports = cardBlock('reports', {
  variant: 'Sustainability reports',
  anchorId: 'relatorios',
  title: t('Relatórios anuais', 'Informes anuales', 'Annual reports'),
  cards: yearly.map((description, age) => {
    const year = lastYear - age;
    const title = t(
      'Relatório de sustentabilidade',
      'Informe de sostenibilidad',
      'Sustainability report',
    );
    const file = pdf(
      `report-${age + 1}-file`,
      title.map((text) => `${text} ${year}`),
      description,
    );
    return card(`report-${age + 1}`, { year, title, description, file });
  }),
});

const standards: [standard: string, subject: Translated, scope: Translated][] = [
  [
    '9001',
    t('Qualidade', 'Calidad', 'Quality'),
    t(
      'Abrange o desenvolvimento, a fabricação e a venda de todos os ingredientes.',
      'Abarca el desarrollo, la fabricación y la venta de todos los ingredientes.',
      'Covers the development, manufacture and sale of every ingredient.',
    ),
  ],
  [
    '14001',
    t('Meio ambiente', 'Medio ambiente', 'Environment'),
    t(
      'Abrange a fábrica de Campinas e sua estação de tratamento.',
      'Abarca la planta de Campinas y su estación de tratamiento.',
      'Covers the Campinas plant and its treatment works.',
    ),
  ],
  [
    '45001',
    t('Saúde e segurança', 'Salud y seguridad', 'Health and safety'),
    t(
      'Abrange funcionários e terceiros, na fábrica e nos laboratórios.',
      'Abarca a empleados y contratistas, en la planta y los laboratorios.',
      'Covers staff and contractors, in the plant and the laboratories.',
    ),
  ],
];

export const certifications = cardBlock('certifications', {
  variant: 'Certifications and ISO document list',
  title: t('Certificações', 'Certificaciones', 'Certifications'),
  cards: standards.map(([standard, subject, description]) => {
    const title = subject.map((text) => `ISO ${standard}: ${text}`);
    return card(`standard-${standard}`, {
      title,
      description,
      file: pdf(`standard-${standard}-file`, title, description),
    });
  }),
});

const policy = t(
  'Política de compras da floresta',
  'Política de compras del bosque',
  'Forest sourcing policy',
);
const promise = t(
  'Compramos apenas de áreas sem desmatamento, com preço combinado antes da safra e metade paga adiantado.',
  'Compramos solo de áreas sin deforestación, con precio acordado antes de la cosecha y la mitad pagada por adelantado.',
  'We buy only from land that was not cleared, at a price agreed before the harvest, with half paid in advance.',
);

export const policies = textBlock('policies', {
  variant: 'reports with download buttons',
  items: [
    passage('policy-sourcing', {
      topHeading: t('Por escrito', 'Por escrito', 'In writing'),
      title: policy,
      richText: prose(promise),
      images: [scene('contours-forest')],
      files: list(pdf('policy-sourcing-file', policy, promise)),
    }),
  ],
});
