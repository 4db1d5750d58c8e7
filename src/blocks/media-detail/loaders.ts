import { siteOrigin } from 'monomer/server';
import { webinarsAmong } from '../../features/media/library';
import { currentDay } from '../../features/media/query';
import { defineLoader } from '../kit';
import { mediaDetail, newsArticle, releaseArticle } from './index';

const loadOrigin = (): Promise<{ origin: string }> => Promise.resolve({ origin: siteOrigin() });

export const mediaDetailLoaders = [
  defineLoader(newsArticle, loadOrigin),
  defineLoader(releaseArticle, loadOrigin),
  defineLoader(mediaDetail, async (entry, { content }) => ({
    origin: siteOrigin(),
    today: currentDay(),
    webinars: await webinarsAmong(entry.cards, content),
  })),
];
