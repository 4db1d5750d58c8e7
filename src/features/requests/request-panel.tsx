import { X } from 'lucide-react';
import { IconButton } from 'monomer/ui';
import { use, useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { messages } from '../controls/messages';
import { useMediaQuery } from '../controls/use-media-query';
import { RequestContext } from './request-context';
import styles from './request-panel.module.css';
import type { Subject } from './subject';

const wide = '(min-width: 1200px)';

export function RequestScope({
  subject,
  children,
}: {
  subject: Subject;
  children: ReactNode;
}): ReactNode {
  const [isAsked, setOpen] = useState(false);
  const isOpen = !useMediaQuery(wide) && isAsked;
  const panel = useRef<HTMLDialogElement>(null);
  return <RequestContext value={{ subject, isOpen, setOpen, panel }}>{children}</RequestContext>;
}

/** Opens the form, or moves to it where it is in view already. */
export function RequestOpener(props: ComponentProps<'button'>): ReactNode {
  const place = use(RequestContext);
  function open(): void {
    if (matchMedia(wide).matches)
      place?.panel.current?.querySelector<HTMLElement>('input, textarea')?.focus();
    else place?.setOpen(true);
  }
  return <button type="button" onClick={open} {...props} />;
}

interface PanelProps {
  title: string;
  locale: Locale;
  children: ReactNode;
}

/** One element is both the column and the overlay, so closing or resizing loses no typing. */
export function RequestPanel({ title, locale, children }: PanelProps): ReactNode {
  const { isOpen, setOpen, panel } = use(RequestContext) ?? {};
  useEffect(() => {
    if (isOpen) panel?.current?.showModal();
    else panel?.current?.close();
  }, [isOpen, panel]);
  return (
    <dialog
      ref={panel}
      aria-label={title}
      data-tone="mist"
      className={styles.panel}
      onClose={({ target, currentTarget }) => target === currentTarget && setOpen?.(false)}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && setOpen?.(false)}
    >
      <div>
        <IconButton
          label={messages[locale].close}
          className={styles.close}
          onClick={() => setOpen?.(false)}
        >
          <X />
        </IconButton>
        {children}
      </div>
    </dialog>
  );
}
