import { X } from 'lucide-react';
import { classNames, IconButton, lookClass, type Tone } from 'monomer/ui';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './overlay.module.css';

interface OverlayProps {
  open: boolean;
  /** Called for the close icon, the backdrop and Escape. */
  onClose: () => void;
  title: string;
  locale: Locale;
  /** A centred box, a wide one for a player, a panel at the side, or a sheet from the bottom. */
  shape?: 'box' | 'wide' | 'side' | 'bottom';
  tone?: Tone;
  /** Stays in view under the content. */
  footer?: ReactNode;
  className?: string;
  children: ReactNode;
}

function OpenOverlay(props: OverlayProps): ReactNode {
  const { onClose, title, locale, shape = 'box', tone = 'paper', footer, className } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      data-tone={tone}
      data-shape={shape}
      className={classNames(styles.overlay, className)}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      // Selecting text may end on the backdrop; that is no click on it.
      onPointerDown={(event) => (pressedBackdrop.current = event.target === event.currentTarget)}
      onClick={() => pressedBackdrop.current && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId} className={lookClass('heading')}>
          {title}
        </h2>
        <IconButton label={messages[locale].close} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div className={styles.content}>{props.children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}

/** A modal dialog that locks the page's scroll. Its content exists only while it is open. */
export function Overlay(props: OverlayProps): ReactNode {
  return props.open ? <OpenOverlay {...props} /> : null;
}
