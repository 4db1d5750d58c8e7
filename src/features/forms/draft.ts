// What was typed into a wizard, kept by its tab through Back and a reload.
import { useEffect, useEffectEvent, useRef } from 'react';
import { useFormContext, useWatch, type FieldValues } from 'react-hook-form';
import * as z from 'zod';
import { keep, readKept } from '../session/tab-storage';

export interface Draft {
  name: string;
  /** Only the fields that it names are kept, so it must name no password. */
  schema: z.ZodType<FieldValues>;
}

const keyOf = ({ name }: Draft): string => `draft:${name}`;

export function forgetDraft(draft: Draft): void {
  keep(keyOf(draft));
}

interface Props {
  draft: Draft;
  step: number;
  onRestore: (step: number) => void;
}

/** A component, so that a keystroke does not render the whole wizard again. */
export function DraftKeeper({ draft, step, onRestore }: Props): null {
  const form = useFormContext();
  const key = keyOf(draft);
  const json = JSON.stringify({ step, values: draft.schema.safeParse(useWatch()).data });
  const written = useRef(json);

  const restore = useEffectEvent(() => {
    const shape = z.object({ step: z.int().nonnegative(), values: draft.schema });
    const kept = shape.safeParse(readKept(key)).data;
    if (!kept) return;
    form.reset({ ...form.getValues(), ...kept.values }, { keepDefaultValues: true });
    onRestore(kept.step);
  });
  useEffect(() => restore(), []);

  useEffect(() => {
    if (json !== written.current) keep(key, json);
    written.current = json;
  }, [key, json]);
  return null;
}
