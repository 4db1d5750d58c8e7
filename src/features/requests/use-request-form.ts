import { useEffect, useEffectEvent } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Locale } from '../../messages';
import { useZodForm } from '../forms/form';
import { useSession } from '../session/use-session';
import { requestSchema, startingValues } from './request-values';
import type { RequestKind, RequestValues } from './request-values';

interface RequestForm {
  form: UseFormReturn<RequestValues>;
  startAgain: () => void;
}

/** Filled in from the session whenever that arrives, around what was already typed. */
export function useRequestForm(
  kind: RequestKind,
  locale: Locale,
  skus: string[] = [],
): RequestForm {
  const { user } = useSession();
  const start = { ...startingValues(locale, user), skus };
  const form = useZodForm(requestSchema(kind, locale), start);
  const { dirtyFields } = form.formState;

  const prefill = useEffectEvent(() => {
    const typed = Object.entries(form.getValues()).filter(([name]) => name in dirtyFields);
    form.reset({ ...start, ...Object.fromEntries(typed) }, { keepDefaultValues: true });
  });
  useEffect(() => {
    if (user?.Id) prefill();
  }, [user?.Id]);

  return { form, startAgain: () => form.reset(start) };
}
