'use client';

import { Field } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages, problemText } from './messages';

export interface FieldProps {
  /** The value's name in the form, and the key under which editors may replace the label. */
  name: string;
  label: string;
  hint?: string;
  optional?: boolean;
  disabled?: boolean;
}

interface TextValue {
  value: string;
  error: string | undefined;
  change: (value: string) => void;
  /** For the element that holds the value. */
  control: { name: string; onBlur: () => void; ref: (element: HTMLElement | null) => void };
}

/** One text value of the surrounding form. An error goes as soon as it is mended. */
export function useTextValue(name: string): TextValue {
  const { trigger } = useFormContext();
  const { field, fieldState } = useController<Record<string, string | undefined>>({ name });
  return {
    value: field.value ?? '',
    error: fieldState.error?.message,
    change(value) {
      field.onChange(value);
      if (fieldState.error) void trigger(name);
    },
    control: { name, onBlur: field.onBlur, ref: field.ref },
  };
}

function editorsLabel(labels: unknown, name: string): string | undefined {
  const label: unknown = labels instanceof Object ? Reflect.get(labels, name) : undefined;
  return typeof label === 'string' && label ? label : undefined;
}

/** The label, hint and error around one control. */
export function FieldFrame(props: FieldProps & { error?: string; children: ReactNode }): ReactNode {
  const { name, label, hint, optional = false, disabled, error, children } = props;
  const { locale, labels } = useFormSettings();
  return (
    <Field.Root invalid={error !== undefined} required={!optional} disabled={disabled}>
      <Field.Label>
        {editorsLabel(labels, name) ?? label}
        {optional && <span className={styles.optional}> ({formMessages[locale].optional})</span>}
      </Field.Label>
      {children}
      {hint && error === undefined && <Field.HelperText>{hint}</Field.HelperText>}
      <Field.ErrorText>{error && problemText(error, locale)}</Field.ErrorText>
    </Field.Root>
  );
}
