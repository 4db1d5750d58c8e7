import { editTags } from 'monomer/blocks';
import { lookClass, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import { messages } from './messages';
import PageSearch from './page-search.island';
import styles from './search-box.module.css';

export function SearchTitle({
  entry,
  locale,
  lead,
}: BlockProps<'baseComponent', 'title' | 'subtitle'>): ReactNode {
  const Title = lead ? 'h1' : 'h2';
  return (
    <Section tone="mist" className={styles.title}>
      <Title className={lookClass('title')} {...editTags(entry, 'title')}>
        {entry.title ?? messages[locale].title}
      </Title>
      <Text of={entry} field="subtitle" look="lead" />
    </Section>
  );
}

export function SearchBar({
  entry,
  locale,
  lead,
}: BlockProps<
  'baseComponent',
  'title' | 'subtitle' | 'searchableItems' | 'autocomplete' | 'enterAction'
>): ReactNode {
  const texts = messages[locale];
  const hints = entry.searchableItems.length > 0 ? entry.searchableItems : texts.hints;
  return (
    <Section tone="mist" className={styles.bar}>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      <Text of={entry} field="subtitle" look="lead" />
      <PageSearch
        label={texts.label}
        locale={locale}
        autocomplete={entry.autocomplete ?? false}
        enterAction={entry.enterAction ?? false}
      />
      <p className={lookClass('note')} {...editTags(entry, 'searchableItems')}>
        {texts.searchBy} {new Intl.ListFormat(locale, { type: 'disjunction' }).format(hints)}.
      </p>
    </Section>
  );
}
