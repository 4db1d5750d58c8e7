import { editTags } from 'monomer/blocks';
import { Picture, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import { DocumentButton } from '../../features/downloads/document-button';
import { HelpCard } from '../../features/notices/help-card';
import { defineMessages } from '../../messages';
import type { BlockProps } from '../kit';
import styles from './call-to-action.module.css';

const download = defineMessages({
  'pt-BR': 'Baixar o catálogo',
  es: 'Descargar el catálogo',
  en: 'Download the catalogue',
});

export function Help({
  entry,
  locale,
  lead,
}: BlockProps<'baseComponent', BaseComponentField>): ReactNode {
  return (
    <Section>
      <HelpCard entry={entry} locale={locale} heading={titleTag(lead)} />
    </Section>
  );
}

export function CatalogueDownload({
  entry,
  locale,
  lead,
}: BlockProps<
  'baseComponent',
  'title' | 'subtitle' | 'buttonLabel' | 'image' | 'catalog'
>): ReactNode {
  if (!entry.catalog) return null;
  return (
    <Section>
      <div data-tone="ink" className={styles.catalogue}>
        {entry.image && (
          <Picture image={entry.image} sizes="9rem" edit={editTags(entry, 'image')} />
        )}
        <div className={styles.stack}>
          <Text of={entry} field="title" as={titleTag(lead)} look="subtitle" />
          <Text of={entry} field="subtitle" look="note" />
        </div>
        <DocumentButton
          itemName={entry.catalog.name}
          documentId={entry.catalog.sys.id}
          locale={locale}
          inline
          {...editTags(entry, 'buttonLabel')}
        >
          {entry.buttonLabel ?? download[locale]}
        </DocumentButton>
      </div>
    </Section>
  );
}
