'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { classNames } from 'monomer/ui';
import { createContext, use, useRef, type ReactNode, type SyntheticEvent } from 'react';
import {
  FormProvider,
  useForm,
  type DefaultValues,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import type { ZodType } from 'zod';
import type { Locale } from '../../messages';
import { FormTheme } from './form-theme';
import styles from './form.module.css';

interface Settings {
  locale: Locale;
  /** The `fields` of the form's entry: editors' labels, by field name. */
  labels?: unknown;
}

const SettingsContext = createContext<Settings>({ locale: 'pt-BR' });

export function useFormSettings(): Settings {
  return use(SettingsContext);
}

export function useZodForm<Values extends FieldValues>(
  schema: ZodType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values> {
  return useForm<Values>({ resolver: zodResolver(schema), defaultValues, mode: 'onTouched' });
}

export interface FormProps<Values extends FieldValues> extends Settings {
  form: UseFormReturn<Values>;
  /** Gets valid values, and is not called again until it has ended. */
  onSubmit: (values: Values) => Promise<unknown>;
  /** Takes the place of validating and sending, as on a wizard's early steps. */
  onAdvance?: () => Promise<void>;
  onInvalid?: (errors: object) => void;
  className?: string;
  children: ReactNode;
}

/** The fields inside find their form, language and theme here. */
export function Form<Values extends FieldValues>(props: FormProps<Values>): ReactNode {
  const { form, locale, labels, onSubmit, onAdvance, onInvalid, className, children } = props;
  const isBusy = useRef(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (isBusy.current) return;
    isBusy.current = true;
    const run = onAdvance ?? form.handleSubmit(onSubmit, onInvalid);
    void run().finally(() => (isBusy.current = false));
  }

  return (
    <FormTheme>
      <SettingsContext value={{ locale, labels }}>
        <FormProvider {...form}>
          <form
            method="post"
            noValidate
            className={classNames(styles.form, className)}
            onSubmit={submit}
          >
            {children}
          </form>
        </FormProvider>
      </SettingsContext>
    </FormTheme>
  );
}
