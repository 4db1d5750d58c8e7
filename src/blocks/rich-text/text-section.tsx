import { classNames, Section, Text, titleTag, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import { isEmpty, passagesOf, type PassageLayout } from './passages';
import styles from './section.module.css';

interface Options {
  layout: PassageLayout;
  /** How the passages stand to each other. */
  flow: 'reading' | 'spaced' | 'centred' | 'halves' | 'thirds' | 'rows';
  tone?: Tone;
}

export function BlockTitle({
  entry,
  lead,
}: BlockProps<'richTextContainer', 'title' | 'items'>): ReactNode {
  return (
    <Text of={entry} field="title" as={titleTag(lead)} look="title" className={styles.title} />
  );
}

/** A band with the block's title and each of its passages in the variant's layout. */
export function TextSection(
  props: BlockProps<'richTextContainer', 'title' | 'items', Options>,
): ReactNode {
  if (isEmpty(props.entry)) return null;
  const { layout: Layout, flow, tone } = props.options;
  return (
    <Section tone={tone} className={classNames(styles.flow, styles[flow])}>
      <BlockTitle {...props} />
      {passagesOf(props).map((passage) => (
        <Layout key={passage.index} passage={passage} />
      ))}
    </Section>
  );
}

interface MarginSectionProps {
  /** Stands above both columns. */
  title?: ReactNode;
  /** Stands to the left of the passages, and above them on phones. */
  margin: ReactNode;
  children: ReactNode;
}

export function MarginSection({ title, margin, children }: MarginSectionProps): ReactNode {
  return (
    <Section className={classNames(styles.flow, styles.margin)}>
      {title}
      <div>{margin}</div>
      <div className={styles.flow}>{children}</div>
    </Section>
  );
}
