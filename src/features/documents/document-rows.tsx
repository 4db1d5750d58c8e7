import { ArrowDownToLine, BookOpen, FileText } from 'lucide-react';
import { classNames } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { DocumentLink } from '../auth/document-link.island';
import { FavouriteButton } from '../favourites/favourite-button.island';
import { formatDate } from '../format';
import styles from './document-rows.module.css';
import type { DocumentSummary } from './document-summary';
import { documentMessages } from './messages';

interface RowProps {
  document: DocumentSummary;
  locale: Locale;
}

function FileLinks({ document, locale }: RowProps): ReactNode {
  const { id, name, productName, language } = document;
  const link = { documentId: id, itemName: name, productName, locale };
  const texts = documentMessages[locale];
  if (!language) return <span className={styles.facts}>{texts.noFile}</span>;
  const whose = <span className="visually-hidden">: {name}</span>;
  return (
    <>
      <DocumentLink {...link} inline>
        <BookOpen />
        {texts.read}
        {whose}
      </DocumentLink>
      <DocumentLink {...link}>
        <ArrowDownToLine />
        {texts.download}
        {whose}
      </DocumentLink>
    </>
  );
}

function DocumentRow({ document, locale }: RowProps): ReactNode {
  const { id, name, kind, revisionDate, isUpdated, isRecent, language } = document;
  const texts = documentMessages[locale];
  return (
    <li className={styles.row}>
      <span className={styles.kind}>{kind && kind !== 'other' ? kind : <FileText />}</span>
      <div>
        <p className={styles.name}>{name}</p>
        <p className={styles.facts}>
          {isRecent && (
            <span data-updated={isUpdated}>{isUpdated ? texts.updated : texts.new}</span>
          )}
          {revisionDate && (
            <time dateTime={revisionDate}>
              {texts.revised} {formatDate(revisionDate, locale)}
            </time>
          )}
          {language && language !== locale && <strong>{texts.inLanguage[language]}</strong>}
        </p>
      </div>
      <div className={styles.actions}>
        <FileLinks document={document} locale={locale} />
        <FavouriteButton
          productName={document.productName}
          id={id}
          category="Documents"
          name={name}
          locale={locale}
        />
      </div>
    </li>
  );
}

interface RowsProps {
  documents: readonly DocumentSummary[];
  locale: Locale;
  className?: string;
}

/** It has no hooks, so views and islands can both use it. */
export function DocumentRows({ documents, locale, className }: RowsProps): ReactNode {
  return (
    <ul className={classNames(styles.rows, className)}>
      {documents.map((document) => (
        <DocumentRow key={document.id} document={document} locale={locale} />
      ))}
    </ul>
  );
}
