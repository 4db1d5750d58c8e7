'use client';

import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { formatCnpj } from '../../portal/contracts/cnpj';
import { fieldLimits } from '../../portal/contracts/form-terms';
import { FieldFrame, Input, Select, TextArea, useTextValue, type FieldProps } from './field-frame';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages } from './messages';

interface TextFieldProps extends FieldProps {
  type?: 'text' | 'email' | 'password';
  inputMode?: 'numeric';
  autoComplete?: string;
  placeholder?: string;
  /** Rewrites the text as it is typed at its end. */
  mask?: (text: string) => string;
  /** Hears what the user types, and no other change. */
  onType?: (text: string) => void;
  /** Stands inside the box, at its end. */
  addon?: ReactNode;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { name, type, inputMode, autoComplete, placeholder, mask, onType, addon } = props;
  const { value, error, change, control } = useTextValue(name);
  const box = useRef<HTMLDivElement>(null);

  // A person or a password manager may fill the field before its code has loaded.
  const adoptEarlyText = useEffectEvent(() => {
    const text = box.current?.querySelector('input')?.value;
    if (text && text !== value) change(text);
  });
  useEffect(() => adoptEarlyText(), []);

  function read({ value: text, selectionEnd }: HTMLInputElement): void {
    // Rewriting an edit in the middle would throw the caret to the end.
    const typed = mask && selectionEnd === text.length ? mask(text) : text;
    change(typed);
    onType?.(typed);
  }

  return (
    <FieldFrame {...props} error={error}>
      <div ref={box} className={styles.box}>
        <Input
          {...control}
          {...{ type, inputMode, autoComplete, placeholder, value }}
          onChange={({ target }) => read(target)}
        />
        {addon}
      </div>
    </FieldFrame>
  );
}

export function PasswordField(props: FieldProps & { isNew?: boolean }): ReactNode {
  const { locale } = useFormSettings();
  const [isShown, setShown] = useState(false);
  const reveal = (
    <button type="button" aria-pressed={isShown} onClick={() => setShown(!isShown)}>
      {isShown ? <EyeOff size={18} /> : <Eye size={18} />}
      <span className="visually-hidden">{formMessages[locale].showPassword}</span>
    </button>
  );
  return (
    <TextField
      {...props}
      type={isShown ? 'text' : 'password'}
      autoComplete={props.isNew ? 'new-password' : 'current-password'}
      addon={reveal}
    />
  );
}

/** A masked CNPJ in Portuguese, and a free tax number in the other languages. */
export function CnpjField(props: Omit<FieldProps, 'label'>): ReactNode {
  const { locale } = useFormSettings();
  const cnpj = locale === 'pt-BR' && {
    placeholder: '00.000.000/0000-00',
    mask: (text: string) => formatCnpj(text).slice(0, 18),
  };
  return <TextField label={formMessages[locale].taxId} autoComplete="off" {...props} {...cnpj} />;
}

export function TextAreaField(props: FieldProps & { rows?: number }): ReactNode {
  const { value, error, change, control } = useTextValue(props.name);
  const isNearLimit = value.length > fieldLimits.message * 0.9;
  const hint = isNearLimit ? `${value.length} / ${fieldLimits.message}` : props.hint;
  return (
    <FieldFrame {...props} hint={hint} error={error}>
      <TextArea
        {...control}
        rows={props.rows ?? 5}
        value={value}
        onChange={({ target }) => change(target.value)}
      />
    </FieldFrame>
  );
}

export interface Option {
  value: string;
  label: string;
}

interface SelectFieldProps extends FieldProps {
  options: readonly Option[];
  autoComplete?: string;
  onChoose?: (value: string) => void;
}

export function SelectField(props: SelectFieldProps): ReactNode {
  const { name, options, autoComplete, optional, onChoose } = props;
  const { locale } = useFormSettings();
  const { value, error, change, control } = useTextValue(name);
  const isListed = !value || options.some((option) => option.value === value);
  return (
    <FieldFrame {...props} error={error}>
      <div className={styles.box}>
        <Select
          {...control}
          {...{ autoComplete, value }}
          onChange={({ target }) => {
            change(target.value);
            onChoose?.(target.value);
          }}
        >
          {(!value || optional) && <option value="">{formMessages[locale].choose}</option>}
          {!isListed && <option>{value}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </Select>

        <ChevronDown size={18} />
      </div>
    </FieldFrame>
  );
}
