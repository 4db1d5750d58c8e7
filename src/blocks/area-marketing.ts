import { beforeAfter } from './before-after';
import { galleryBlocks } from './gallery';
import { jobList } from './job-list';
import { picker } from './picker';
import { statisticsBlocks } from './statistics';
import { unitsBlocks } from './units';

export const blocks = [
  ...statisticsBlocks,
  picker,
  beforeAfter,
  ...galleryBlocks,
  ...unitsBlocks,
  jobList,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
