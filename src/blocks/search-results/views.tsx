import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CompareTray } from '../../features/compare/compare-tray.island';
import type { MediaSummary } from '../../features/media/summary';
import { longestWindow } from '../../features/search/facets';
import { BlockHeading } from '../../features/search/ui/block-heading';
import type { BlockProps } from '../kit';
import MediaResults from './media-results.island';
import type { ResultsData } from './product-results';
import ProductResults from './product-results.island';

export function SearchResults(
  props: BlockProps<'baseComponent', 'title' | 'subtitle' | 'cardsPerPage', unknown, ResultsData>,
): ReactNode {
  const { entry, locale, lead, data } = props;
  const { cardsPerPage = 0 } = entry;
  const pageSize = cardsPerPage > 0 ? Math.min(cardsPerPage, longestWindow) : 12;
  return (
    <Section>
      <BlockHeading entry={entry} lead={lead} />
      <ProductResults {...data} locale={locale} pageSize={pageSize} />
      <CompareTray locale={locale} />
    </Section>
  );
}

type MediaProps = BlockProps<
  'baseComponent',
  'title' | 'subtitle' | 'mediaType',
  unknown,
  { example: MediaSummary[] } | undefined
>;

export function SearchMediaResults({ entry, locale, lead, data }: MediaProps): ReactNode {
  const heading = <BlockHeading entry={entry} lead={lead} />;
  return <MediaResults {...data} locale={locale} only={entry.mediaType} heading={heading} />;
}
