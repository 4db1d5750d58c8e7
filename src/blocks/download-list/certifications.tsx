import { Plus } from 'lucide-react';
import { lookClass, Prose, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import { FileButton, fileFacts } from '../../features/downloads/file-button';
import type { BlockProps } from '../kit';
import styles from './download-list.module.css';
import { downloadsOf } from './downloads';

/** The panels share a name, so the browser keeps one open at most. */
export function Certifications(
  props: BlockProps<'cardContainer', CardContainerField | 'files'>,
): ReactNode {
  const { entry, locale } = props;
  const downloads = downloadsOf(entry);
  if (downloads.length === 0) return null;
  return (
    <Section tone="mist">
      <CardsHeader {...props} />
      <div className={styles.panels}>
        {downloads.map(({ file, title, card, edit }, index) => (
          <details key={index} name={entry.sys.id}>
            <summary>
              <span className={lookClass('heading')} {...edit}>
                {title || fileFacts(file, locale)}
              </span>
              <Plus />
            </summary>
            <div>
              {card && <Prose of={card} field="description" look="note" />}
              <FileButton file={file} title={title} label={card?.buttonLabel} locale={locale} />
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
