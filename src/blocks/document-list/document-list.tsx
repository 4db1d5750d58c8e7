import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { scopeOf } from '../../features/search/facets';
import { BlockHeading } from '../../features/search/ui/block-heading';
import type { BlockProps } from '../kit';
import Documents from './documents.island';
import { pageSizeOf, type ListData } from './list-query';

export function DocumentListView(
  props: BlockProps<
    'baseComponent',
    'title' | 'subtitle' | 'filterBusinessUnit' | 'filterSegment' | 'resultsPerPage',
    unknown,
    ListData
  >,
): ReactNode {
  const { entry, locale, lead, data } = props;
  return (
    <Section>
      <BlockHeading entry={entry} lead={lead} />
      <Documents {...data} locale={locale} scope={scopeOf(entry)} pageSize={pageSizeOf(entry)} />
    </Section>
  );
}
