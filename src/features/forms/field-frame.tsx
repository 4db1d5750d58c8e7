'use client';

import { createContext, use, useId, type ComponentProps, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages } from './messages';
import { problemText } from './problem-text';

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

type Framing = Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'required' | 'disabled' | 'aria-invalid' | 'aria-describedby'
>;

const FramingContext = createContext<Framing>({});

/** `Input`, `TextArea` and `Select` take their label and state from the frame around them. */
export function Input(props: ComponentProps<'input'>): ReactNode {
  return <input {...use(FramingContext)} {...props} />;
}

export function TextArea(props: ComponentProps<'textarea'>): ReactNode {
  return <textarea {...use(FramingContext)} {...props} />;
}

export function Select(props: ComponentProps<'select'>): ReactNode {
  return <select {...use(FramingContext)} {...props} />;
}

/** The label, hint and error around one control. */
export function FieldFrame(props: FieldProps & { error?: string; children: ReactNode }): ReactNode {
  const { name, label, hint, optional = false, disabled, error, children } = props;
  const { locale, labels } = useFormSettings();
  const id = useId();
  const noteId = `${id}-note`;
  const isInvalid = error !== undefined;
  const framing: Framing = {
    id,
    className: styles.control,
    required: !optional,
    disabled,
    'aria-invalid': isInvalid || undefined,
    'aria-describedby': isInvalid || hint ? noteId : undefined,
  };
  return (
    <div className={styles.field} data-invalid={isInvalid || undefined}>
      <label htmlFor={id}>
        {editorsLabel(labels, name) ?? label}
        {optional && <span className={styles.optional}> ({formMessages[locale].optional})</span>}
      </label>
      <FramingContext value={framing}>{children}</FramingContext>
      {hint && !isInvalid && (
        <span id={noteId} className={styles.note}>
          {hint}
        </span>
      )}
      {isInvalid && (
        <span id={noteId} aria-live="polite" data-part="error-text" className={styles.note}>
          {problemText(error, locale)}
        </span>
      )}
    </div>
  );
}
