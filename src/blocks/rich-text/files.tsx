import { Download } from 'lucide-react';
import { editTags } from 'monomer/blocks';
import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import { savedName } from '../../features/downloads/file-button';
import type { Locale, TextBlockEntry } from '../kit';
import { messages } from './messages';
import styles from './parts.module.css';

/** A passage's files, each to open in a new tab or to save. */
export function Files({ entry, locale }: { entry: TextBlockEntry; locale: Locale }): ReactNode {
  if (entry.files.length === 0) return null;
  const { file, open, download } = messages[locale];
  return (
    <ul className={styles.files} {...editTags(entry, 'files')}>
      {entry.files.map((asset, index) => {
        const { url, title, fileName } = asset;
        const name = title ?? fileName ?? file;
        return (
          <li key={index}>
            <span>{name}</span>
            <ButtonLink href={url} look="quiet" aria-label={`${open}: ${name}`} newTab>
              {open}
            </ButtonLink>
            <ButtonLink
              href={url}
              look="quiet"
              aria-label={`${download}: ${name}`}
              download={savedName(asset) ?? true}
              icon={<Download />}
            >
              {download}
            </ButtonLink>
          </li>
        );
      })}
    </ul>
  );
}
