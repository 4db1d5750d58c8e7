'use client';

import { classNames } from 'monomer/ui';
import { createContext, use, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import {
  FormProvider,
  set,
  useForm,
  useFormState,
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Resolver,
  type UseFormReturn,
} from 'react-hook-form';
import type { ZodType } from 'zod';
import type { Locale } from '../../messages';
import styles from './form.module.css';
import { formMessages } from './messages';
import { FormNotice } from './notice';
import { useIsHydrated } from './use-is-hydrated';

interface Settings {
  locale: Locale;
  /** The `fields` of the form's entry: editors' labels, by field name. */
  labels?: unknown;
}

interface FormState extends Settings {
  /** The visitor has reached for the form. What is large loads only from then on. */
  isInUse: boolean;
}

const SettingsContext = createContext<FormState>({ locale: 'pt-BR', isInUse: false });

export function useFormSettings(): FormState {
  return use(SettingsContext);
}

type Schema<Values> = ZodType<Values, Values> | (() => Promise<ZodType<Values, Values>>);

/** The error of a form whose rules could not be fetched. The next check fetches them again. */
const unchecked = 'unchecked';

function resolverOf<Values extends FieldValues>(schema: Schema<Values>): Resolver<Values> {
  return async (values, context, options) => {
    const loaded = await Promise.all([
      typeof schema === 'function' ? schema() : schema,
      import('@hookform/resolvers/standard-schema'),
    ]).catch(() => undefined);
    if (loaded) {
      const [rules, { standardSchemaResolver }] = loaded;
      return standardSchemaResolver(rules)(values, context, options);
    }
    const errors: FieldErrors<Values> = {};
    set(errors, unchecked, { type: unchecked });
    return { values: {}, errors };
  };
}

/** A public page gives a function that imports its schema, since zod would take most of its budget. */
export function useZodForm<Values extends FieldValues>(
  schema: Schema<Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values> {
  return useForm<Values>({ resolver: resolverOf(schema), defaultValues, mode: 'onTouched' });
}

function UncheckedNotice(): ReactNode {
  const { locale } = useFormSettings();
  const { errors, isSubmitting } = useFormState();
  if (isSubmitting || !(unchecked in errors)) return null;
  return <FormNotice tone="failure">{formMessages[locale].unchecked}</FormNotice>;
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

/** The fields inside find their form and language here. */
export function Form<Values extends FieldValues>(props: FormProps<Values>): ReactNode {
  const { form, locale, labels, onSubmit, onAdvance, onInvalid, className, children } = props;
  const isHydrated = useIsHydrated();
  const isBusy = useRef(false);
  const [isInUse, setInUse] = useState(false);

  function wake(): void {
    if (isInUse) return;
    setInUse(true);
    // Checking no field fetches the rules, ahead of the first real check.
    void form.trigger([]);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (isBusy.current) return;
    isBusy.current = true;
    const run = onAdvance ?? form.handleSubmit(onSubmit, onInvalid);
    void run().finally(() => (isBusy.current = false));
  }

  return (
    <SettingsContext value={{ locale, labels, isInUse }}>
      <FormProvider {...form}>
        <form
          // A form of this method sends nothing by itself, and `EarlyInput` repeats the press.
          method={isHydrated ? 'post' : 'dialog'}
          noValidate
          className={classNames(styles.form, className)}
          onSubmit={submit}
          onPointerOver={wake}
          onFocus={wake}
          onInput={wake}
        >
          <noscript>{formMessages[locale].needsScript}</noscript>
          {children}
          <UncheckedNotice />
        </form>
      </FormProvider>
    </SettingsContext>
  );
}
