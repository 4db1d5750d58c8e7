import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type BaseComponentField } from '../../features/cards/cards-header';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import type { Listing } from '../../features/media/query';
import type { BlockProps } from '../kit';
import type { EventLayout } from './events';
import Events from './events.island';

export function EventList(
  props: BlockProps<'baseComponent', BaseComponentField, EventLayout, Listing>,
): ReactNode {
  const { locale, lead, options, data } = props;
  return (
    <Section tone={options === 'masonry' ? 'mist' : 'paper'}>
      <CardsHeader {...props} />
      <Events listing={data} layout={options} locale={locale} heading={itemTitleTag(lead)} />
    </Section>
  );
}
