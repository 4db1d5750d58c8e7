import type { ArtworkName } from '../../features/artwork/artwork';
import { cardContainerFields as fields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { html, picture } from '../sample-values';
import { Gallery, VideoHero } from './gallery';

const videoUrl = 'https://youtu.be/Qm0ra-Lab01';

const views: [title: string, image: ArtworkName, columns: number][] = [
  ['The application bench', 'glassware-lagoon-1', 8],
  ['An emulsion, forming', 'droplets-amber-10', 4],
  ['Seedlings', 'leaves-sage-5', 4],
  ['A day of analyses', 'chromatogram-forest-3', 4],
  ['Crystals of a binder', 'lattice-clay-6', 3],
  ['The river basin', 'contours-lagoon-9', 6],
  ['A new ester', 'molecules-forest-7', 6],
  ['Foam', 'droplets-sage-4', 3],
  ['The pilot plant', 'glassware-amber-8', 3],
  ['The canopy', 'leaves-forest-3', 6],
  ['A retained sample', 'chromatogram-clay-2', 7],
  ['Powder, magnified', 'lattice-lagoon-2', 5],
  ['The hill behind the plant', 'contours-amber-33', 5],
  ['A preservative', 'molecules-sage-8', 7],
];

const cards = views.map(([title, image, gallerySpaces], index) =>
  sample('card', {
    title,
    gallerySpaces,
    images: [picture(image)],
    videoUrl: index === 1 ? videoUrl : undefined,
  }),
);

const gallery = defineBlock({
  type: 'cardContainer',
  view: Gallery,
  variants: {
    'photo/video gallery': {
      id: 'photo-video-gallery',
      label: 'Gallery on twelve columns',
      fields,
      options: 'twelve',
      sample: sample('cardContainer', { title: 'Inside the laboratory', cards }),
    },
    'Photo gallery with viewer': {
      id: 'photo-gallery-viewer',
      label: 'Gallery in even rows',
      fields,
      options: 'rows',
      sample: sample('cardContainer', { title: 'A year in pictures', cards }),
    },
    '4 media mosaic': {
      id: 'media-mosaic',
      label: 'Mosaic of four',
      fields,
      options: 'mosaic',
      sample: sample('cardContainer', { title: 'From seed to lotion', cards: cards.slice(0, 4) }),
    },
  },
});

const videoHero = defineBlock({
  type: 'cardContainer',
  view: VideoHero,
  variants: {
    'Hero with video plus images and a button': {
      id: 'video-images-hero',
      label: 'Opening with a video and pictures',
      fields: [...fields, 'videoUrl'],
      sample: sample('cardContainer', {
        topHeading: 'Careers',
        title: 'Work where the chemistry happens',
        description: html(
          'Three minutes in the laboratory and the plant, with those who run them.',
        ),
        buttonLabel: 'See the jobs',
        buttonLink: '/en',
        videoUrl,
        cards: cards.filter((card) => !card.videoUrl).slice(0, 3),
      }),
    },
  },
});

export const galleryBlocks = [gallery, videoHero] as const;
