import equal from 'fast-deep-equal';
import { useState } from 'react';
import { typing, type EditorProps } from '../editor-props';

/** A value to store, where undefined empties the field, or the reason why there is none. */
export type Parsed = { value: unknown } | { problem: string };

interface ParsedInput<Input> {
  input: Input;
  problem?: string;
  setInput: (input: Input) => void;
}

/**
 * For inputs whose text is not the value itself. What was typed stays on screen, valid or not,
 * until the value changes from elsewhere, as by undo. Only valid input reaches the store.
 */
export function useParsedInput<Input>(
  { value, onChange }: EditorProps,
  format: (value: unknown) => Input,
  parse: (input: Input) => Parsed,
): ParsedInput<Input> {
  const [typed, setTyped] = useState<{ input: Input; value: unknown; problem?: string }>();
  if (typed && !equal(typed.value, value)) setTyped(undefined);

  return {
    input: typed ? typed.input : format(value),
    problem: typed?.problem,
    setInput(input) {
      const parsed = parse(input);
      setTyped({ input, value, ...parsed });
      if ('value' in parsed) onChange(parsed.value, typing);
    },
  };
}
