import { editTags } from 'monomer/blocks';
import { Section, Text, titleTag, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import { summariseCard } from '../../features/media/card-summary';
import type { MediaType } from '../../features/media/summary';
import type { BlockProps } from '../kit';
import { BackToList } from './back-to-list';
import type { DetailData, DetailProps } from './detail-parts';
import styles from './media-detail.module.css';

interface Options {
  type: MediaType;
  Layout: (props: DetailProps) => ReactNode;
  tone?: Tone;
}

type Props = BlockProps<
  'cardContainer',
  'topHeading' | 'cards' | 'buttonLabel' | 'buttonLink',
  Options,
  DetailData
>;

export function Detail(props: Props): ReactNode {
  const { entry, locale, lead, options, data } = props;
  const { type, Layout, tone } = options;
  const shown = entry.cards
    .map((card) => ({ card, item: summariseCard(card, type) }))
    .filter(({ item }) => item.title);
  if (shown.length === 0) return null;
  return (
    <Section tone={tone} className={styles.page}>
      <BackToList
        type={options.type}
        locale={locale}
        href={options.type === 'Event' ? undefined : entry.buttonLink}
        label={entry.buttonLabel}
        edit={editTags(entry, 'buttonLabel')}
      />
      <Text of={entry} field="topHeading" look="eyebrow" />
      {shown.map((each, index) => (
        <Layout
          key={index}
          {...each}
          {...data}
          locale={locale}
          heading={titleTag(lead && index === 0)}
        />
      ))}
    </Section>
  );
}
