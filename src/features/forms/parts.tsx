'use client';

import { Button } from 'monomer/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages } from './messages';

export { FormNotice } from './notice';

type SubmitProps = ComponentProps<typeof Button> & { busyLabel?: string };

export function SubmitButton({ busyLabel, children, ...button }: SubmitProps): ReactNode {
  const { locale } = useFormSettings();
  const { isSubmitting } = useFormState();
  return (
    <Button
      {...button}
      type="submit"
      // `disabled` would drop the keyboard's place.
      aria-disabled={isSubmitting || undefined}
    >
      {isSubmitting ? (busyLabel ?? formMessages[locale].sending) : children}
    </Button>
  );
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function FormActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
