import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import { namedLinks } from '../../features/tracking/links';
import type { Tracked } from '../../features/tracking/paths';
import type { TrackedRecord } from '../../features/tracking/records';
import { Titled } from '../../features/tracking/titled';
import type { BlockProps } from '../kit';
import Records from './records.island';

/** Only a sample has data. On a page, the island asks for the customer's records. */
type Props = BlockProps<
  'baseComponent',
  BaseComponentField | 'moreLink' | 'externalLinks',
  { kind: Tracked },
  TrackedRecord[] | undefined
>;

export function TrackingList({ entry, locale, lead, options, data }: Props): ReactNode {
  return (
    <Titled {...{ entry, lead }}>
      <Records
        kind={options.kind}
        locale={locale}
        sample={data}
        heading={lead ? 'h2' : 'h3'}
        moreLink={entry.moreLink}
        contacts={namedLinks(entry.externalLinks)}
      />
    </Titled>
  );
}
