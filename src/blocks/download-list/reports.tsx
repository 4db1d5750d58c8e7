import { anchorIdOf, editTags } from 'monomer/blocks';
import { lookClass, Picture, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import { EntryButton } from '../../features/controls/entry-button';
import { FileButton, titleWithYear } from '../../features/downloads/file-button';
import type { BlockProps } from '../kit';
import styles from './download-list.module.css';
import { downloadsOf } from './downloads';
import ReportPages from './report-pages.island';

export function Reports(
  props: BlockProps<'cardContainer', CardContainerField | 'files'>,
): ReactNode {
  const { entry, lead, locale } = props;
  const Title = itemTitleTag(lead);
  const reports = downloadsOf(entry).map(({ file, title, card, edit }) => ({
    year: String(card?.year ?? title),
    row: (
      <>
        {card && <Text of={card} field="year" look="subtitle" />}
        <div>
          <Title className={lookClass('heading')} {...edit}>
            {title}
          </Title>
          {card && <Prose of={card} field="description" look="note" />}
        </div>
        <FileButton
          file={file}
          title={titleWithYear(title, card?.year, file.title, file.fileName)}
          label={card?.buttonLabel}
          locale={locale}
        />
      </>
    ),
  }));
  if (reports.length === 0) return null;
  return (
    <Section>
      <CardsHeader {...props} />
      <ReportPages reports={reports} locale={locale} listClass={styles.rows} />
    </Section>
  );
}

export function TextReports({
  entry,
  lead,
  locale,
  renderEntry,
}: BlockProps<'richTextContainer', 'title' | 'items'>): ReactNode {
  if (entry.items.length === 0) return null;
  return (
    <Section tone="mist" className={styles.reports}>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      {entry.items.map((item, index) => (
        <article key={index} id={anchorIdOf(item)}>
          {item.images[0] && (
            <Picture image={item.images[0]} sizes="12rem" edit={editTags(item, 'images')} />
          )}
          <div>
            <Text of={item} field="topHeading" look="eyebrow" />
            <Text
              of={item}
              field="title"
              as={entry.title ? itemTitleTag(lead) : 'h2'}
              look="heading"
            />
            <Prose of={item} field="richText" look="note" renderEntry={renderEntry} />
            <p {...editTags(item, 'files')}>
              {item.files.map((file, position) => (
                <FileButton
                  key={position}
                  file={file}
                  title={titleWithYear(file.title, item.title, item.topHeading, file.fileName)}
                  label={item.files.length > 1 ? file.title : undefined}
                  locale={locale}
                />
              ))}
              <EntryButton of={item} look="quiet" />
            </p>
          </div>
        </article>
      ))}
    </Section>
  );
}
