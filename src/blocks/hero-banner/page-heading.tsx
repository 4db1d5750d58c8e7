import type { Showing } from 'monomer/blocks';
import { Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { EntryButton } from '../../features/controls/entry-button';
import type { BannerSlideEntry, BlockProps, HeroBannerEntry } from '../kit';
import styles from './heading.module.css';

export type HeadingField = 'title' | 'subtitle' | 'footerText' | 'slides';
type Headed = Showing<HeroBannerEntry, HeadingField>;

interface HeadingCopyProps {
  entry: Headed;
  lead: boolean;
}

/** The banner's own texts; where it has none, those of its first slide. */
export function HeadingCopy({ entry, lead }: HeadingCopyProps): ReactNode {
  const [slide] = entry.slides;
  return (
    <>
      <div className={styles.title}>
        {slide && <Text of={slide} field="topHeading" look="eyebrow" />}
        <Text<Headed | BannerSlideEntry>
          of={entry.title || !slide ? entry : slide}
          field="title"
          as={titleTag(lead)}
          look="display"
        />
      </div>
      <div className={styles.aside}>
        <Text of={entry} field="subtitle" look="lead" />
        {slide && !entry.subtitle && <Text of={slide} field="description" look="lead" />}
        {slide && <EntryButton of={slide} />}
      </div>
      <Text of={entry} field="footerText" look="note" className={styles.footer} />
    </>
  );
}

export function hasHeading({ title, subtitle, slides }: Headed): boolean {
  return Boolean(title ?? subtitle ?? slides[0]);
}

export function PageHeading({ entry, lead }: BlockProps<'heroBanner', HeadingField>): ReactNode {
  if (!hasHeading(entry)) return null;
  return (
    <Section className={styles.heading}>
      <HeadingCopy entry={entry} lead={lead} />
    </Section>
  );
}
