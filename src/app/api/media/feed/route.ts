import { feedRoute } from 'monomer/routes';
import { newsFeed } from '../../../../features/media/news-feed';
import { site } from '../../../../site';

export const GET = feedRoute(site, newsFeed);
