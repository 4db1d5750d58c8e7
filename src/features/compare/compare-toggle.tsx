import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import styles from './compare.module.css';
import { compareLimit } from './comparison';
import { messages } from './messages';
import { pick, unpick, useSelection, type Picked } from './selection';

export default function CompareToggle({
  id,
  name,
  locale,
}: Picked & { locale: Locale }): ReactNode {
  const selection = useSelection();
  const isPicked = selection.some((each) => each.id === id);
  const isFull = !isPicked && selection.length >= compareLimit;
  const texts = messages[locale];
  const [wasRefused, setRefused] = useState(false);

  function toggle(): void {
    if (isPicked) unpick(id);
    else setRefused(!pick({ id, name }));
  }

  return (
    <span className={styles.choice}>
      <label className={styles.toggle}>
        <input type="checkbox" checked={isPicked} onChange={toggle} />
        {texts.compare}
        <span className="visually-hidden">: {name}</span>
      </label>
      {wasRefused && isFull && <span role="alert">{texts.refused}</span>}
    </span>
  );
}
