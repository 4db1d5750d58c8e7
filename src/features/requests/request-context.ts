import { createContext, type RefObject } from 'react';
import type { Subject } from './subject';

export interface RequestPlace {
  subject: Subject;
  /** Below 1200 px, whether the form's overlay is open. */
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
  panel: RefObject<HTMLDialogElement | null>;
}

/** Joins a product's page to the form that stands on it. */
export const RequestContext = createContext<RequestPlace | undefined>(undefined);
