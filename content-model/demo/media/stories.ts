import { cardBlock, t } from '../writing';
import * as company from './news-company';
import * as laboratory from './news-laboratory';
import * as announcements from './releases';

const releases = Object.values(announcements);

export const latestNews = cardBlock('latest-news', {
  variant: '3 Cards with Date, Label, Image, Title, Text and Button',
  anchorId: 'noticias',
  topHeading: t('Notícias', 'Noticias', 'News'),
  title: t('Da bancada e do campo', 'Del laboratorio y del campo', 'From the bench and the field'),
  buttonLabel: t('Todas as notícias', 'Todas las noticias', 'All news'),
  buttonLink: '/midia/noticias',
  cards: [laboratory.coldLotion.entry, company.harvest.entry, laboratory.capping.entry],
});

export const latestReleases = cardBlock('latest-releases', {
  variant: '3 cards with date, labels, title, text, button',
  title: t('Releases', 'Comunicados', 'Press releases'),
  buttonLabel: t('Todos os releases', 'Todos los comunicados', 'All releases'),
  buttonLink: '/midia/releases',
  cards: [
    announcements.enzymeReactor.entry,
    announcements.mexico.entry,
    announcements.hexanediol.entry,
  ],
});

export const pressBox = cardBlock('press-box', {
  variant: 'Press box',
  topHeading: t('Imprensa', 'Prensa', 'Press'),
  title: t(
    'Precisa de um químico para a pauta?',
    '¿Necesita un químico para su nota?',
    'Need a chemist for your story?',
  ),
  description: t(
    'Respondemos em um dia útil, com dados, imagens e alguém que fez o ensaio.',
    'Respondemos en un día hábil, con datos, imágenes y alguien que hizo el ensayo.',
    'We answer within a working day, with data, pictures and someone who ran the test.',
  ),
  buttonLabel: t('Escrever à assessoria', 'Escribir a prensa', 'Write to the press office'),
  buttonLink: 'mailto:imprensa@quimora.example',
});

const readNext = {
  variant: '3 Cards (Simple) with Date, Label, Title and Button',
  title: t('Leia também', 'Lea también', 'Read next'),
} as const;

const fromTheLaboratory = cardBlock('read-next-laboratory', {
  ...readNext,
  cards: [laboratory.capping.entry, laboratory.hardWater.entry, laboratory.combing.entry],
});

export const fromTheCompany = cardBlock('read-next-company', {
  ...readNext,
  cards: [company.harvest.entry, company.washWater.entry, company.apprentices.entry],
});

/** Each story suggests the other kind, so none suggests itself. */
export const storyPages = [
  ...Object.values(laboratory).map(({ pageWith }) => pageWith(fromTheCompany)),
  ...Object.values(company).map(({ pageWith }) => pageWith(fromTheLaboratory)),
  ...releases.map(({ pageWith }) => pageWith(pressBox)),
];
