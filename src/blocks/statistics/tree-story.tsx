import { useState, type ReactNode } from 'react';
import type { EditTags } from '../../engine/edit-tags';
import type { Locale } from '../../i18n/messages';
import { Button } from '../../ui/button';
import { Overlay } from '../../ui/controls/overlay';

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
