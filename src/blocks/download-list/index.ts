import { cardContainerFields } from '../../features/cards/cards-header';
import { defineBlock } from '../kit';
import { Certifications } from './certifications';
import { DownloadCards, ProtectedDownloads } from './download-cards';
import { Reports, TextReports } from './reports';
import * as samples from './samples';

const withFiles = [...cardContainerFields, 'files'] as const;

const textReports = defineBlock({
  type: 'richTextContainer',
  view: TextReports,
  variants: {
    'reports with download buttons': {
      id: 'text-reports',
      label: 'Reports with their covers',
      fields: ['title', 'items'],
      sample: samples.textReports,
    },
  },
});

const downloadCards = defineBlock({
  type: 'cardContainer',
  view: DownloadCards,
  variants: {
    'download cards grid': {
      id: 'download-cards',
      label: 'Grid of public downloads',
      fields: withFiles,
      sample: samples.brochures,
    },
  },
});

const protectedDownloads = defineBlock({
  type: 'cardContainer',
  view: ProtectedDownloads,
  variants: {
    'download with authentication': {
      id: 'download-authenticated',
      label: 'Downloads that need a login',
      fields: cardContainerFields,
      sample: samples.dossiers,
    },
  },
});

const reports = defineBlock({
  type: 'cardContainer',
  view: Reports,
  variants: {
    'Sustainability reports': {
      id: 'sustainability-reports',
      label: 'Reports by year',
      fields: withFiles,
      sample: samples.yearly,
    },
  },
});

const certifications = defineBlock({
  type: 'cardContainer',
  view: Certifications,
  variants: {
    'Certifications and ISO document list': {
      id: 'certifications-list',
      label: 'Certificates that unfold',
      anchor: 'certificationsIsos',
      fields: withFiles,
      sample: samples.certificates,
    },
  },
});

export const downloadListBlocks = [
  textReports,
  downloadCards,
  protectedDownloads,
  reports,
  certifications,
] as const;
