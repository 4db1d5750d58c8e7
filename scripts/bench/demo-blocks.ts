import type { EntryProps } from 'contentful-management';
import type { Editor } from '../../tests/support/editor';

/** Some of the demo's own banners, card grids, sliders and texts. */
export async function demoBlocks({ management }: Editor, count: number): Promise<EntryProps[]> {
  const query = {
    'sys.contentType.sys.id[in]': 'heroBanner,cardContainer,richTextContainer,cardSlider',
    order: 'sys.id',
    limit: count,
  };
  const { items } = await management.entry.getMany({ query });
  if (items.length < count) throw new Error('The demo has too few blocks for this benchmark.');
  return items;
}
