import { Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Compared } from '../../features/catalogue/compared';
import type { BlockProps } from '../kit';
import ComparisonTable from './comparison-table.island';

export function Comparison(
  props: BlockProps<'baseComponent', 'title' | 'subtitle', unknown, Compared[]>,
): ReactNode {
  const { entry, lead, locale, data } = props;
  return (
    <Section>
      <ComparisonTable locale={locale} initial={data}>
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <Text of={entry} field="subtitle" look="lead" />
      </ComparisonTable>
    </Section>
  );
}
