import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import { sitePath } from '../../features/site-paths';
import { trackingMessages } from '../../features/tracking/messages';
import type { Tracked } from '../../features/tracking/paths';
import type { TrackedRecord } from '../../features/tracking/records';
import { Titled } from '../../features/tracking/titled';
import type { BlockProps } from '../kit';
import Detail from './detail.island';

/** Only a sample has data. On a page, the island asks for the record that the address names. */
type Props = BlockProps<
  'baseComponent',
  BaseComponentField,
  { kind: Tracked },
  TrackedRecord[] | undefined
>;

export function TrackingDetail({ entry, locale, lead, options: { kind }, data }: Props): ReactNode {
  const toList = (
    <ButtonLink href={sitePath(kind, locale)} look="quiet">
      {trackingMessages[locale].all[kind]}
    </ButtonLink>
  );
  return (
    <Titled {...{ entry, lead }} action={entry.buttonLink ? undefined : toList}>
      <Detail {...{ kind, locale }} sample={data} heading={lead ? 'h2' : 'h3'} />
    </Titled>
  );
}
