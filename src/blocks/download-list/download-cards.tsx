import { FileText, LockKeyhole } from 'lucide-react';
import { editTags } from 'monomer/blocks';
import { lookClass, Picture, Prose, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { toTeaser } from '../../features/cards/teaser';
import { itemTitleTag, TaggedText } from '../../features/cards/teaser-parts';
import { DocumentButton } from '../../features/downloads/document-button';
import { downloadLabel, FileButton, fileFacts } from '../../features/downloads/file-button';
import type { BlockProps } from '../kit';
import styles from './download-list.module.css';
import { downloadsOf } from './downloads';

export function DownloadCards(
  props: BlockProps<'cardContainer', CardContainerField | 'files'>,
): ReactNode {
  const { entry, lead, locale } = props;
  const downloads = downloadsOf(entry);
  if (downloads.length === 0) return null;
  const Title = itemTitleTag(lead);
  return (
    <Section>
      <CardsHeader {...props} />
      <ul className={styles.cards}>
        {downloads.map(({ file, title, card, edit }, index) => (
          <li key={index}>
            {card?.images[0] ? (
              <Picture image={card.images[0]} sizes="4rem" edit={editTags(card, 'images')} />
            ) : (
              <FileText />
            )}
            <p className={lookClass('eyebrow')}>{fileFacts(file, locale)}</p>
            <Title className={lookClass('heading')} {...edit}>
              {title}
            </Title>
            {card && <Prose of={card} field="description" look="note" />}
            <FileButton
              file={file}
              title={title}
              label={card?.buttonLabel}
              look="quiet"
              locale={locale}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Each card is a document, or stands for one. */
export function ProtectedDownloads(
  props: BlockProps<'cardContainer', CardContainerField>,
): ReactNode {
  const { entry, lead, locale } = props;
  const rows = entry.cards.flatMap((card) => {
    const source = card.__typename === 'Card' ? card.sourceContent : card;
    return source?.__typename === 'Document' ? { id: source.sys.id, ...toTeaser(card) } : [];
  });
  if (rows.length === 0) return null;
  return (
    <Section tone="ink">
      <CardsHeader {...props} />
      <ul className={styles.rows}>
        {rows.map(({ id, title, described, linkLabel }, index) => (
          <li key={index}>
            <LockKeyhole />
            <div>
              <TaggedText text={title} as={itemTitleTag(lead)} look="heading" />
              {described && <Prose of={described} field="description" look="note" />}
            </div>
            <DocumentButton
              itemName={title?.value}
              documentId={id}
              locale={locale}
              look="secondary"
            >
              {linkLabel?.value ?? downloadLabel[locale]}
              {title && <span className="visually-hidden">: {title.value}</span>}
            </DocumentButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
