import { createContext } from 'react';
import type { Field } from '../../shared/content-type';
import type { FieldAddress, Ref } from '../data/entities';

/** Ties an editor's input, or its group of inputs, to the field's label and help. */
export interface ControlAttributes {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string;
}

export interface EditorProps {
  field: Field;
  /** Where the value is kept. For a shared field, that is the default locale. */
  address: FieldAddress;
  /** The locale that the editor works in. */
  locale: string;
  value: unknown;
  /** Undefined empties the field. */
  onChange: (value: unknown, options?: { isTyping: boolean }) => void;
  readOnly: boolean;
  control: ControlAttributes;
}

export const typing = { isTyping: true };

/** Opens a linked entry or asset, where the form is able to. */
export const OpenContext = createContext<((ref: Ref) => void) | undefined>(undefined);
