import { Rss } from 'lucide-react';
import { ButtonLink, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type BaseComponentField } from '../../features/cards/cards-header';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import { feedPath } from '../../features/media/addresses';
import type { Listing } from '../../features/media/query';
import { defineMessages } from '../../messages';
import type { BlockProps } from '../kit';
import styles from './media-grid.module.css';
import PagedGrid from './paged-grid.island';
import { pageSize, type GridShape } from './shapes';

const follow = defineMessages({
  'pt-BR': 'Acompanhar por RSS',
  es: 'Seguir por RSS',
  en: 'Follow by RSS',
});

export function MediaGrid(
  props: BlockProps<'baseComponent', BaseComponentField | 'cardsPerPage', GridShape, Listing>,
): ReactNode {
  const { entry, locale, lead, options, data } = props;
  const shape = { ...options, size: pageSize(options, entry.cardsPerPage) };
  return (
    <Section>
      <CardsHeader {...props} />
      <PagedGrid listing={data} shape={shape} locale={locale} heading={itemTitleTag(lead)} />
      {data.list === 'news' && (
        <>
          <link rel="alternate" type="application/rss+xml" href={feedPath(locale)} />
          <ButtonLink href={feedPath(locale)} look="quiet" icon={<Rss />} className={styles.feed}>
            {follow[locale]}
          </ButtonLink>
        </>
      )}
    </Section>
  );
}
