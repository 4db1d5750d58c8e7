import { editTags } from 'monomer/blocks';
import { Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { toTeaser } from '../../features/cards/teaser';
import { TeaserCopy, TeaserPicture } from '../../features/cards/teaser-parts';
import BackButton from '../../features/controls/back-button.island';
import { buttonHref } from '../../features/controls/entry-button';
import { sitePath } from '../../features/site-paths';
import { defineMessages } from '../../messages';
import type { BlockProps, CardEntry, Locale } from '../kit';
import styles from './document-chooser.module.css';
import SavedCount from './saved-count.island';

const back = defineMessages({ 'pt-BR': 'Voltar', es: 'Volver', en: 'Back' });

const terms: Record<string, string> = {
  legal: 'documentos legais',
  certification: 'certificacoes',
};

/** The card's own link, else the list of documents, with what narrows that list. */
function choiceHref(card: CardEntry, locale: Locale): string {
  const target = buttonHref(card) ?? sitePath('documents', locale);
  const [, path, search, hash] = /^([^?#]*)([^#]*)(.*)$/.exec(target) ?? [];
  const query = new URLSearchParams(search);
  const { documentType: type, title: prod } = card;
  for (const [name, value] of Object.entries({ type, prod, term: terms[type ?? ''] })) {
    if (value) query.set(name, value);
  }
  return `${path}?${query}${hash}`;
}

export function DocumentChooser({
  entry,
  lead,
  locale,
}: BlockProps<
  'cardContainer',
  'title' | 'description' | 'buttonLabel' | 'buttonLink' | 'cards'
>): ReactNode {
  const cards = entry.cards.filter((card) => card.__typename === 'Card');
  if (cards.length === 0) return null;
  return (
    <Section className={styles.chooser}>
      {(entry.buttonLabel ?? entry.buttonLink) && (
        <BackButton
          href={entry.buttonLink ?? sitePath('home', locale)}
          edit={editTags(entry, 'buttonLabel')}
        >
          {entry.buttonLabel ?? back[locale]}
        </BackButton>
      )}
      <header>
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <SavedCount locale={locale} />
      </header>
      <Prose of={entry} field="description" look="lead" />
      <ul>
        {cards.map((card, index) => {
          const teaser = { ...toTeaser(card), href: choiceHref(card, locale) };
          return (
            <li key={index}>
              <TeaserPicture teaser={teaser} sizes="10rem" />
              <TeaserCopy teaser={teaser} locale={locale} lead={lead} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
