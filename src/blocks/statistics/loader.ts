import { fetchForest } from '../../features/outside/trees';
import { defineLoader } from '../kit';
import { treeCounter } from './index';

export const treeCounterLoader = defineLoader(treeCounter, async (_, { content }) => {
  const outside = await fetchForest();
  if (outside) return outside;
  const [settings] = await content.all('siteSettings');
  return { trees: settings?.treeCount, carbonTons: settings?.co2CompensatedTons };
});
