// What was typed into a wizard, kept by its tab through Back and a reload.
import { useEffect, useEffectEvent, useRef } from 'react';
import { useFormContext, useWatch, type FieldValues } from 'react-hook-form';
import { keep, readKept } from '../session/tab-storage';

export interface Draft {
  name: string;
  /** Picks what is kept out of a form's values, or out of what the tab holds. Never a password. */
  read: (values: unknown) => FieldValues | undefined;
}

const keyOf = ({ name }: Draft): string => `draft:${name}`;

export function forgetDraft(draft: Draft): void {
  keep(keyOf(draft));
}

const member = (whole: unknown, name: string): unknown => Reflect.get(Object(whole), name);

/** Those of the named fields that hold a text. */
export function textsIn(values: unknown, fields: readonly string[]): FieldValues {
  const entries = fields.map((name) => [name, member(values, name)] as const);
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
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
  const json = JSON.stringify({ step, values: draft.read(useWatch()) });
  const written = useRef(json);

  const restore = useEffectEvent(() => {
    const kept = readKept(key);
    const keptStep = member(kept, 'step');
    if (typeof keptStep !== 'number' || !Number.isInteger(keptStep) || keptStep < 0) return;
    const values = draft.read(member(kept, 'values'));
    if (!values) return;
    form.reset({ ...form.getValues(), ...values }, { keepDefaultValues: true });
    onRestore(keptStep);
  });
  useEffect(() => restore(), []);

  useEffect(() => {
    if (json !== written.current) keep(key, json);
    written.current = json;
  }, [key, json]);
  return null;
}
