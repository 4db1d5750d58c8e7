import { Text } from 'monomer/ui';
import type { CardEntry } from '../kit';
import type { StopGroup } from './fade-slider';

type LabelField = 'year' | 'label' | 'title';

/** Names a slide by the first of these fields that it has, else by its number. */
export function stopOf(
  card: CardEntry,
  slide: number,
  fields: readonly LabelField[],
): StopGroup['stops'][number] {
  const field = fields.find((name) => card[name] !== undefined);
  return { slide, label: field ? <Text of={card} field={field} as="span" /> : slide + 1 };
}

/** A new group starts where a slide names another one, so the list keeps the slides' order. */
export function groupedStops(cards: readonly CardEntry[]): StopGroup[] {
  const groups: StopGroup[] = [];
  let groupTitle: string | undefined;
  for (const [slide, card] of cards.entries()) {
    if (slide === 0 || (card.navTitle && card.navTitle !== groupTitle)) {
      groupTitle = card.navTitle;
      groups.push({ heading: <Text of={card} field="navTitle" look="eyebrow" />, stops: [] });
    }
    groups.at(-1)?.stops.push(stopOf(card, slide, ['label', 'title']));
  }
  return groups;
}
