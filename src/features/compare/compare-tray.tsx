import { X } from 'lucide-react';
import { Button, ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { sitePath } from '../site-paths';
import styles from './compare.module.css';
import { compareLimit, compareQuery } from './comparison';
import { messages } from './messages';
import { setSelection, unpick, useSelection } from './selection';

/** Its height depends on the width and the language. */
function leaveRoom(tray: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--tray-height', `${tray.offsetHeight}px`),
  );
  observer.observe(tray);
  return () => {
    observer.disconnect();
    document.documentElement.style.removeProperty('--tray-height');
  };
}

/** What is picked so far, at the foot of the window. */
export default function CompareTray({ locale }: { locale: Locale }): ReactNode {
  const selection = useSelection();
  if (selection.length === 0) return null;
  const texts = messages[locale];
  const hints: Record<number, string> = { 1: texts.pickMore, [compareLimit]: texts.full };
  const href = `${sitePath('compare', locale)}?${compareQuery(selection.map(({ id }) => id))}`;
  return (
    <aside ref={leaveRoom} aria-label={texts.tray} data-tone="ink" className={styles.tray}>
      <ul>
        {selection.map(({ id, name }) => (
          <li key={id}>
            <button type="button" aria-label={texts.remove(name)} onClick={() => unpick(id)}>
              <span>{name}</span>
              <X />
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className={lookClass('note')}>
        {hints[selection.length]}
      </p>
      <Button look="quiet" onClick={() => setSelection([])}>
        {texts.clear}
      </Button>
      {selection.length > 1 && <ButtonLink href={href}>{texts.compare}</ButtonLink>}
    </aside>
  );
}
