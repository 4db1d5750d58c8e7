import { editTags, type Asset, type EditTags, type Showing } from 'monomer/blocks';
import type { CardContainerEntry, CardEntry } from '../kit';

/** A public file, with the card that presents it if there is one. */
export interface Download {
  file: Asset;
  title: string;
  card?: CardEntry;
  edit: EditTags;
}

/** The block's cards that have a file, then its loose files. */
export function downloadsOf(entry: Showing<CardContainerEntry, 'cards' | 'files'>): Download[] {
  const nameOf = (file: Asset): string => file.title ?? file.fileName ?? '';
  const presented = entry.cards.flatMap((card) =>
    card.__typename === 'Card' && card.file
      ? {
          file: card.file,
          title: card.title ?? nameOf(card.file),
          card,
          edit: editTags(card, 'title'),
        }
      : [],
  );
  const loose = entry.files.map((file) => ({
    file,
    title: nameOf(file),
    edit: editTags(entry, 'files'),
  }));
  return [...presented, ...loose];
}
