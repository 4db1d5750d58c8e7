import { richTextContainerFields } from '../../features/cards/cards-header';
import { defineBlock } from '../kit';
import { BackdropSlider } from './backdrop-slider';
import { ImageSlider } from './image-slider';
import * as samples from './samples';
import { SideNavSlider } from './side-nav-slider';
import { Timeline } from './timeline';

const sliderFields = ['title', 'cards'] as const;

const sideNavSlider = defineBlock({
  type: 'cardSlider',
  view: SideNavSlider,
  variants: {
    'card slider with side navigation': {
      id: 'side-nav-slider',
      label: 'Slides with a side menu',
      fields: sliderFields,
      sample: samples.values,
    },
  },
});

const backdropSlider = defineBlock({
  type: 'cardSlider',
  view: BackdropSlider,
  variants: {
    'Sustainability fade slider': {
      id: 'sustainability-slider',
      label: 'Slides over a background',
      fields: sliderFields,
      sample: samples.commitments,
    },
  },
});

const timeline = defineBlock({
  type: 'cardSlider',
  view: Timeline,
  variants: {
    'Company timeline': {
      id: 'company-timeline',
      label: 'Timeline',
      fields: sliderFields,
      anchor: 'nossa-história',
      sample: samples.history,
    },
  },
});

const imageSlider = defineBlock({
  type: 'richTextContainer',
  view: ImageSlider,
  variants: {
    'image slider with caption and side buttons': {
      id: 'image-slider',
      label: 'Pictures with captions',
      fields: richTextContainerFields,
      sample: samples.micrographs,
    },
  },
});

export const fadeSliderBlocks = [sideNavSlider, backdropSlider, timeline, imageSlider] as const;
