import type { EditTags } from 'monomer/blocks';
import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { Overlay } from '../../features/controls/overlay';
import type { Locale } from '../../messages';

interface Props {
  label: string;
  title: string;
  locale: Locale;
  edit: EditTags;
  children: ReactNode;
}

export default function TreeStory({ label, edit, ...overlay }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="secondary" aria-haspopup="dialog" onClick={() => setIsOpen(true)} {...edit}>
        {label}
      </Button>
      <Overlay open={isOpen} onClose={() => setIsOpen(false)} {...overlay} />
    </>
  );
}
