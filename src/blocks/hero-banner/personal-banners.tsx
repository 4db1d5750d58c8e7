import { lookClass, Section, Text } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { SampleSession } from '../../features/auth/sample-user';
import type { BlockProps, HeroBannerEntry } from '../kit';
import { Greeting } from './greeting';
import styles from './heading.module.css';
import type { HeadingField } from './page-heading';
import { SlideBanner } from './slide-banner';
import { LastAccess } from './user-facts.island';

type Props<Field extends keyof HeroBannerEntry> = BlockProps<
  'heroBanner',
  Field,
  unknown,
  SampleSession
>;

export function WelcomeBanner(props: Props<HeadingField | 'slideMode'>): ReactNode {
  const greets = { session: props.data };
  const options = { layout: 'thin', titleLook: 'title', titleLimit: 30, greets } as const;
  const { slides, title } = props.entry;
  if (slides.length === 0 && title) return LastAccessBanner(props);
  return SlideBanner({ ...props, options });
}

export function LastAccessBanner({
  entry,
  locale,
  lead,
  data,
}: Props<'title' | 'subtitle'>): ReactNode {
  return (
    <Section tone="ink" className={styles.heading}>
      <div className={styles.title}>
        <Greeting of={entry} lead={lead} look="title" session={data} />
        <Text of={entry} field="subtitle" look="lead" />
      </div>
      <p className={`${lookClass('note')} ${styles.footer}`}>
        <LastAccess locale={locale} sampleUser={data?.user} />
      </p>
    </Section>
  );
}
