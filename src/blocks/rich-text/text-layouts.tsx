import { ShieldCheck } from 'lucide-react';
import type { Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import { Actions, Body, Copy, Disclaimer, Frame, Heading, Label, Stack, Title } from './parts';
import type { PassageProps } from './passages';
import styles from './text-layouts.module.css';

/** For long reading, such as a policy. */
export function Plain({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage}>
      <Heading passage={passage} look="subtitle" />
      <Body passage={passage} />
    </Frame>
  );
}

export function Statement({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.statement}>
      <Heading passage={passage} />
      <Body passage={passage} look="lead" />
    </Frame>
  );
}

/** The label stands alone in the left margin. */
export function MarginLabel({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.marginLabel}>
      <Label passage={passage} />
      <Stack>
        <Title passage={passage} />
        <Body passage={passage} />
      </Stack>
    </Frame>
  );
}

/** The heading beside the text, and the small print across the foot of both. */
export function Footnoted({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.footnoted}>
      <Heading passage={passage} />
      <Stack>
        <Copy passage={passage} />
        <Actions passage={passage} />
      </Stack>
      <Disclaimer passage={passage} className={styles.footnote} />
    </Frame>
  );
}

/** The words in one column and the files and button in another. */
function ActionsApart(props: PassageProps & { titleLook?: Look; copyLook?: 'lead' }): ReactNode {
  const { passage, titleLook, copyLook } = props;
  return (
    <>
      <Stack>
        <Heading passage={passage} look={titleLook} />
        <Copy passage={passage} look={copyLook} />
        <Disclaimer passage={passage} />
      </Stack>
      <Stack>
        <Actions passage={passage} />
      </Stack>
    </>
  );
}

/** An introduction, with its button set apart to lead further down the page. */
export function Signpost({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.signpost}>
      <ActionsApart passage={passage} copyLook="lead" />
    </Frame>
  );
}

/** One of two columns, whose buttons line up at the foot. */
export function Choice({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.choice}>
      <ActionsApart passage={passage} titleLook="subtitle" />
    </Frame>
  );
}

export function Principle({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.principle}>
      <Heading passage={passage} look="subtitle" />
      <Body passage={passage} />
    </Frame>
  );
}

/** One way to report misconduct. Its link is localised, so each language has its own page. */
export function ReportingChannel({ passage }: PassageProps): ReactNode {
  return (
    <Frame passage={passage} className={styles.channel}>
      <ShieldCheck className={styles.shield} />
      <ActionsApart passage={passage} titleLook="heading" />
    </Frame>
  );
}
