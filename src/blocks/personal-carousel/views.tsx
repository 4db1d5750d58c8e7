import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import type { ProductSummary } from '../../features/catalogue/product-summary';
import { CompareTray } from '../../features/compare/compare-tray.island';
import type { MediaSummary } from '../../features/media/summary';
import type { TrackedRecord } from '../../features/tracking/records';
import { Titled } from '../../features/tracking/titled';
import type { BlockProps } from '../kit';
import { News, Products, SampleStatus, Tabbed } from './personal.island';
import type { ShelfProps } from './shelf';
import type { Suited } from './suited';

type Props<Data, More extends 'moreLink' = never> = BlockProps<
  'baseComponent',
  BaseComponentField | More,
  unknown,
  Data
>;

function shelfProps({ entry, locale, lead }: Props<unknown>): ShelfProps {
  return { locale, label: entry.title, heading: lead ? 'h2' : 'h3' };
}

export function RecommendedProducts(props: Props<Suited<ProductSummary>>): ReactNode {
  return (
    <Titled {...props}>
      <Products {...shelfProps(props)} {...props.data} />
      <CompareTray locale={props.locale} />
    </Titled>
  );
}

export function PersonalisedNews(props: Props<Suited<MediaSummary>>): ReactNode {
  return (
    <Titled {...props}>
      <News {...shelfProps(props)} {...props.data} />
    </Titled>
  );
}

export function MediaTabs(props: Props<MediaSummary[] | undefined>): ReactNode {
  return (
    <Titled {...props}>
      <Tabbed {...shelfProps(props)} sample={props.data} />
    </Titled>
  );
}

export function SampleStatusCards(
  props: Props<TrackedRecord[] | undefined, 'moreLink'>,
): ReactNode {
  return (
    <Titled {...props}>
      <SampleStatus {...shelfProps(props)} sample={props.data} moreLink={props.entry.moreLink} />
    </Titled>
  );
}
