import { useEffect, useEffectEvent } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Locale } from '../../messages';
import { useZodForm } from '../forms/form';
import { useSession } from '../session/use-session';
import type { RequestKind, requestBody, RequestValues } from './request-rules';
import { startingValues } from './request-values';

const rules = () => import('./request-rules');

interface RequestForm {
  form: UseFormReturn<RequestValues>;
  /** What is sent of valid values. */
  bodyOf: (values: RequestValues) => Promise<ReturnType<typeof requestBody>>;
  startAgain: () => void;
}

/**
 * Filled in from the session whenever that arrives, around what was already typed.
 * `loadRest` fetches more of the form along with its rules, and nothing is sent before it has.
 */
export function useRequestForm(
  kind: RequestKind,
  locale: Locale,
  skus: string[] = [],
  loadRest?: () => Promise<void>,
): RequestForm {
  const { user } = useSession();
  const start = { ...startingValues(locale, user), skus };
  const form = useZodForm<RequestValues>(async () => {
    const [{ requestSchema }] = await Promise.all([rules(), loadRest?.()]);
    return requestSchema(kind, locale);
  }, start);
  const { dirtyFields } = form.formState;

  const prefill = useEffectEvent(() => {
    const typed = Object.entries(form.getValues()).filter(([name]) => name in dirtyFields);
    form.reset({ ...start, ...Object.fromEntries(typed) }, { keepDefaultValues: true });
  });
  useEffect(() => {
    if (user?.Id) prefill();
  }, [user?.Id]);

  return {
    form,
    bodyOf: async (values) => (await rules()).requestBody(kind, values, locale),
    startAgain: () => form.reset(start),
  };
}
