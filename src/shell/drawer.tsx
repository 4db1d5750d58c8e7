'use client';

import { IconButton } from 'monomer/ui';
import { useEffect, useId, useRef, type MouseEvent, type ReactNode } from 'react';
import styles from './mobile-menu.module.css';

const largeScreen = '(min-width: 1200px)';

interface Props {
  labels: Record<'title' | 'open' | 'close', string>;
  icons: Record<'open' | 'close', ReactNode>;
  children: ReactNode;
}

/** A native dialog, so the browser keeps the focus inside, closes on Escape and hands it back. */
export function Drawer({ labels, icons, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  // A browser that knows these attributes works the drawer before any script has loaded.
  const command = (name: string) => ({ command: name, commandfor: id });

  useEffect(() => {
    const breakpoint = matchMedia(largeScreen);
    const close = (): void => dialog.current?.close();
    breakpoint.addEventListener('change', close);
    return () => breakpoint.removeEventListener('change', close);
  }, []);

  /** A link may lead to a section of this same page, behind the drawer. */
  function closeOnBackdropOrLink({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void {
    const isLink = target instanceof Element && target.closest('a');
    if (isLink || target === currentTarget) currentTarget.close();
  }

  return (
    <div className={styles.mobile}>
      <IconButton
        label={labels.open}
        aria-haspopup="dialog"
        {...command('show-modal')}
        onClick={() => dialog.current?.showModal()}
      >
        {icons.open}
      </IconButton>
      <dialog
        ref={dialog}
        id={id}
        suppressHydrationWarning
        aria-label={labels.title}
        data-tone="ink"
        className={styles.drawer}
        onClick={closeOnBackdropOrLink}
      >
        <div className={styles.sheet}>
          <IconButton
            label={labels.close}
            className={styles.close}
            {...command('close')}
            onClick={() => dialog.current?.close()}
          >
            {icons.close}
          </IconButton>
          {children}
        </div>
      </dialog>
    </div>
  );
}
