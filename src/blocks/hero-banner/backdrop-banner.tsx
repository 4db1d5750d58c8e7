import { editTags } from 'monomer/blocks';
import { Container, Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import styles from './heading.module.css';
import { hasHeading, HeadingCopy, type HeadingField } from './page-heading';

export function BackdropBanner({ entry, lead }: BlockProps<'heroBanner', HeadingField>): ReactNode {
  if (!hasHeading(entry)) return null;
  const [slide] = entry.slides;
  return (
    <div data-tone="ink" className={styles.backdrop}>
      <Picture
        image={slide?.image}
        mobileImage={slide?.mobileImage}
        sizes="100vw"
        eager={lead}
        edit={slide && editTags(slide, 'image')}
        className={styles.picture}
        fill
      />
      <Container className={styles.heading}>
        <HeadingCopy entry={entry} lead={lead} />
      </Container>
    </div>
  );
}
