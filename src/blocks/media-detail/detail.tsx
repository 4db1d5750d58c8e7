import { ArrowLeft } from 'lucide-react';
import { editTags } from 'monomer/blocks';
import { ButtonLink, Section, Text, titleTag, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import BackButton from '../../features/controls/back-button.island';
import { summariseCard } from '../../features/media/card-summary';
import type { MediaType } from '../../features/media/summary';
import { sitePath } from '../../features/site-paths';
import type { BlockProps } from '../kit';
import type { DetailData, DetailProps } from './detail-parts';
import styles from './media-detail.module.css';
import { messages } from './messages';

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

/** From an event it always leads to the events page; from the rest, to where the visitor was. */
function Back({ entry, locale, options }: Props): ReactNode {
  const label = entry.buttonLabel ?? messages[locale].back;
  const edit = editTags(entry, 'buttonLabel');
  if (options.type !== 'Event') {
    return (
      <BackButton href={entry.buttonLink ?? sitePath('home', locale)} edit={edit}>
        {label}
      </BackButton>
    );
  }
  return (
    <ButtonLink
      href={sitePath('events', locale)}
      look="secondary"
      icon={<ArrowLeft />}
      className={styles.back}
      {...edit}
    >
      {label}
    </ButtonLink>
  );
}

export function Detail(props: Props): ReactNode {
  const { entry, locale, lead, options, data } = props;
  const { type, Layout, tone } = options;
  const shown = entry.cards
    .map((card) => ({ card, item: summariseCard(card, type) }))
    .filter(({ item }) => item.title);
  if (shown.length === 0) return null;
  return (
    <Section tone={tone} className={styles.page}>
      <Back {...props} />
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
