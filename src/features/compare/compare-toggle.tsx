import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import styles from './compare.module.css';
import { compareLimit } from './comparison';
import { messages } from './messages';
import { setSelection, unpick, useSelection, type Picked } from './selection';

export default function CompareToggle({
  id,
  name,
  locale,
}: Picked & { locale: Locale }): ReactNode {
  const selection = useSelection();
  const isPicked = selection.some((each) => each.id === id);
  const isFull = !isPicked && selection.length >= compareLimit;
  const texts = messages[locale];
  return (
    <label className={styles.toggle} title={isFull ? texts.full : undefined}>
      <input
        type="checkbox"
        checked={isPicked}
        disabled={isFull}
        onChange={() => (isPicked ? unpick(id) : setSelection([...selection, { id, name }]))}
      />
      {texts.compare}
      <span className="visually-hidden">: {name}</span>
    </label>
  );
}
