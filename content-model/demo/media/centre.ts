import { backdrop, banner, card, cardBlock, pdf, slide, t } from '../writing';
import { describedPage, folders, scene } from './common';
import { archivePage, webinarsPage } from './lists';
import { coldLotion } from './news-laboratory';
import { fromTheCompany, latestNews, latestReleases, pressBox } from './stories';
import { podcasts, videos } from './videos';

const featured = {
  title: t('Em destaque', 'Destacado', 'Featured'),
  description: t(
    'A história do mês, escolhida pela equipe do laboratório.',
    'La historia del mes, elegida por el equipo del laboratorio.',
    'The story of the month, chosen by the laboratory’s team.',
  ),
};

export const featuredPage = describedPage(
  'featured',
  t('midia/destaque', 'medios/destacado', 'media/featured'),
  featured,
  [
    cardBlock('featured-story', {
      variant: 'News detail card',
      buttonLink: '/midia',
      cards: [coldLotion.entry],
    }),
    fromTheCompany,
  ],
);

const centre = {
  title: t('Central de mídia', 'Centro de medios', 'Media centre'),
  description: t(
    'Notícias, vídeos, podcast e webinars de quem passa o dia na bancada.',
    'Noticias, videos, pódcast y webinars de quienes pasan el día en el laboratorio.',
    'News, videos, a podcast and webinars from people who spend their day at the bench.',
  ),
};

const opening = banner('media-banner', {
  variant: 'Small banner',
  slides: [
    slide('media-slide', {
      title: t(
        'Central de mídia: o que aprendemos na bancada, para ler, ver e ouvir',
        'Centro de medios: lo que aprendemos en el laboratorio, para leer, ver y escuchar',
        'Media centre: what we learn at the bench, to read, watch and hear',
      ),
      image: backdrop('chromatogram-lagoon-2'),
      buttonLabel: t(
        'Ler o destaque do mês',
        'Leer lo destacado del mes',
        'Read this month’s feature',
      ),
      buttonLink: '/midia/destaque',
    }),
  ],
});

const course = cardBlock('media-videos', {
  variant: '6 video cards with modal',
  topHeading: t('Vídeos', 'Videos', 'Videos'),
  title: t(
    'Um curso rápido de bancada',
    'Un curso breve de laboratorio',
    'A short course at the bench',
  ),
  buttonLabel: t('Todos os vídeos', 'Todos los videos', 'All videos'),
  buttonLink: '/midia/videos',
  cards: videos.slice(0, 6).map(({ entry }) => entry),
});

const episodes = cardBlock('media-podcasts', {
  variant: 'ChemyCast',
  topHeading: t('Podcast', 'Pódcast', 'Podcast'),
  title: t('Fase Oleosa', 'Fase Oleosa', 'Fase Oleosa'),
  buttonLabel: t('Todos os episódios', 'Todos los episodios', 'All episodes'),
  buttonLink: '/midia/podcasts',
  cards: podcasts.slice(0, 3).map(({ entry }) => entry),
});

const further = cardBlock('media-further', {
  variant: 'simple card grid',
  title: t('Para ir mais fundo', 'Para profundizar', 'To go further'),
  cards: [
    card('media-to-webinars', {
      title: t('Webinars', 'Webinars', 'Webinars'),
      description: t(
        'Um assunto, um especialista e as perguntas do público.',
        'Un tema, un especialista y las preguntas del público.',
        'One subject, one specialist and the audience’s questions.',
      ),
      images: [scene('glassware-lagoon')],
      internalLink: webinarsPage,
    }),
    card('media-to-archive', {
      title: t('Acervo', 'Archivo', 'Archive'),
      description: t(
        'Busque em tudo o que já publicamos.',
        'Busque en todo lo que hemos publicado.',
        'Search all that we have published.',
      ),
      images: [scene('contours-clay')],
      internalLink: archivePage,
    }),
  ],
});

const facts = t('Quimora em uma página', 'Quimora en una página', 'Quimora on one page');
const brand = t('Como usar a marca', 'Cómo usar la marca', 'How to use the brand');

const pressKit = cardBlock('press-kit', {
  variant: 'download cards grid',
  title: t('Kit de imprensa', 'Kit de prensa', 'Press kit'),
  cards: [
    card('press-kit-facts', {
      title: facts,
      file: pdf(
        'press-facts',
        facts,
        t(
          'Fundada em Campinas em 1990, a Quimora emprega 410 pessoas, opera nove reatores e vende para 22 países.',
          'Fundada en Campinas en 1990, Quimora emplea a 410 personas, opera nueve reactores y vende a 22 países.',
          'Founded in Campinas in 1990, Quimora employs 410 people, runs nine reactors and sells to 22 countries.',
        ),
      ),
    }),
    card('press-kit-brand', {
      title: brand,
      file: pdf(
        'press-brand',
        brand,
        t(
          'Escreva Quimora só com a inicial maiúscula. Use o logotipo verde sobre fundo claro, e o claro sobre fundo escuro.',
          'Escriba Quimora solo con la inicial en mayúscula. Use el logotipo verde sobre fondo claro, y el claro sobre fondo oscuro.',
          'Write Quimora with only its first letter in capitals. Use the green logo on a light ground, and the light one on a dark ground.',
        ),
      ),
    }),
  ],
});

export const mediaCentre = describedPage('media-centre', folders.centre, centre, [
  opening,
  latestNews,
  course,
  episodes,
  further,
  latestReleases,
  pressKit,
  pressBox,
]);
