import type { ReactNode } from 'react';
import type { Ref } from '../data/entities';
import { PickerDialog } from './links/picker-dialog';

interface Props {
  open: boolean;
  /** None means any. */
  contentTypeIds: readonly string[];
  onPick: (ref: Ref) => void;
  /** Also called after a pick. */
  onClose: () => void;
}

export function EntryPickerDialog({ open, contentTypeIds, ...handlers }: Props): ReactNode {
  return open && <PickerDialog kind="Entry" allowed={contentTypeIds} {...handlers} />;
}
