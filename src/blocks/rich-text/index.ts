import { defineBlock } from '../kit';
import { Chapters } from './chapters';
import { GoBack } from './go-back';
import * as media from './media-layouts';
import * as mediaSamples from './media-samples';
import * as text from './text-layouts';
import * as textSamples from './text-samples';
import { TextSection } from './text-section';

const fields = ['title', 'items'] as const;

const textSection = defineBlock({
  type: 'richTextContainer',
  view: TextSection,
  sections: ({ items }) => items,
  variants: {
    'plain text block': {
      id: 'text-plain',
      label: 'Plain text',
      fields,
      options: { layout: text.Plain, flow: 'reading' },
      sample: textSamples.plain,
    },
    'one column label/title/text': {
      id: 'text-one-column',
      label: 'Centred statement',
      fields,
      options: { layout: text.Statement, flow: 'centred' },
      sample: textSamples.statement,
    },
    'Text on gray background': {
      id: 'text-gray-background',
      label: 'Text on a tinted band',
      fields,
      options: { layout: text.MarginLabel, flow: 'spaced', tone: 'mist' },
      sample: textSamples.tinted,
    },
    'Two columns with disclaimer': {
      id: 'text-two-columns-disclaimer',
      label: 'Heading, text and small print',
      fields,
      options: { layout: text.Footnoted, flow: 'spaced' },
      sample: textSamples.footnoted,
    },
    'Text with anchor button': {
      id: 'text-anchor-button',
      label: 'Introduction with a jump button',
      fields,
      options: { layout: text.Signpost, flow: 'rows' },
      sample: textSamples.signpost,
    },
    'Two columns with buttons': {
      id: 'text-two-columns-buttons',
      label: 'Two columns with buttons',
      fields,
      options: { layout: text.Choice, flow: 'halves' },
      sample: textSamples.choices,
    },
    'mission-vision-values': {
      id: 'mission-vision-values',
      label: 'Three principles on a dark band',
      fields,
      options: { layout: text.Principle, flow: 'thirds', tone: 'ink' },
      sample: textSamples.principles,
    },
    'Text with whistleblowing buttons': {
      id: 'whistleblowing',
      label: 'Whistleblowing channels',
      fields,
      options: { layout: text.ReportingChannel, flow: 'rows' },
      sample: textSamples.whistleblowing,
    },
    'two columns with image': {
      id: 'text-two-columns-image',
      label: 'Text beside a square picture',
      fields,
      options: { layout: media.SquarePicture, flow: 'spaced' },
      sample: mediaSamples.square,
    },
    'image+text': {
      id: 'text-image',
      label: 'Picture to the edge, with text',
      fields,
      options: { layout: media.BleedingPicture, flow: 'spaced' },
      sample: mediaSamples.bleeding,
    },
    'text-and-image with a button opening in a new tab': {
      id: 'text-image-external-button',
      label: 'Panel that opens a new tab',
      fields,
      options: { layout: media.Referral, flow: 'rows' },
      sample: mediaSamples.referral,
    },
    'mission/vision block': {
      id: 'mission-vision-pdf',
      label: 'Tall picture, text and files',
      fields,
      options: { layout: media.Charter, flow: 'spaced', tone: 'mist' },
      sample: mediaSamples.charter,
    },
    'environment/quality': {
      id: 'environment-quality',
      label: 'Staggered columns with pictures',
      fields,
      options: { layout: media.Commitment, flow: 'halves' },
      sample: mediaSamples.commitments,
    },
    'Two columns with video': {
      id: 'text-two-columns-video',
      label: 'Text beside a video',
      fields,
      options: { layout: media.VideoBeside, flow: 'spaced' },
      sample: mediaSamples.video,
    },
    'Embedded video story section': {
      id: 'video-story',
      label: 'Video story on a dark band',
      fields,
      options: { layout: media.VideoStory, flow: 'centred', tone: 'ink' },
      sample: mediaSamples.story,
    },
  },
});

const goBack = defineBlock({
  type: 'richTextContainer',
  view: GoBack,
  sections: ({ items }) => items,
  variants: {
    'Text with go-back button': {
      id: 'text-go-back',
      label: 'Article with a back button',
      fields,
      sample: textSamples.article,
    },
  },
});

const chapters = defineBlock({
  type: 'richTextContainer',
  view: Chapters,
  variants: {
    'global expansion with a side anchor menu': {
      id: 'global-expansion',
      label: 'Chapters with a side menu',
      fields,
      sample: mediaSamples.expansion,
    },
  },
});

export const richTextBlocks = [textSection, goBack, chapters] as const;
