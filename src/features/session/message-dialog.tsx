'use client';

import { Check, CircleAlert, LockKeyhole } from 'lucide-react';
import { Button } from 'monomer/ui';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Locale } from '../../messages';
import { Overlay } from '../controls/overlay';
import styles from './message-dialog.module.css';

const icons = { success: <Check />, failure: <CircleAlert />, locked: <LockKeyhole /> };

interface Props {
  locale: Locale;
  tone: keyof typeof icons;
  title: string;
  text?: string;
  confirmLabel?: string;
  /** Unless it is given, the button closes the dialog. */
  onConfirm?: () => void;
  onClose: () => void;
  /** Stands beside the button. */
  children?: ReactNode;
}

/** A short message with an OK button, open for as long as it is rendered. */
export function MessageDialog(props: Props): ReactNode {
  const { locale, tone, title, text, confirmLabel = 'OK', onClose, onConfirm = onClose } = props;
  const footer = (
    <>
      <Button className={styles.confirm} onClick={onConfirm}>
        {confirmLabel}
      </Button>
      {props.children}
    </>
  );
  // It may be opened from inside a card, whose styles and clicks are not its own.
  return createPortal(
    <div onClick={(event) => event.stopPropagation()}>
      <Overlay open title={title} locale={locale} footer={footer} onClose={onClose}>
        <p className={styles.message} data-kind={tone}>
          {icons[tone]}
          {text}
        </p>
      </Overlay>
    </div>,
    document.body,
  );
}
