import type { ReactNode } from 'react';
import { useFormSettings } from '../../features/forms/form';
import { preferenceName, type Preference } from './preference-names';
import styles from './preferences.module.css';

interface Props {
  name: Preference;
  checked: boolean;
  onToggle: () => void;
}

export function Choice({ name, checked, onToggle }: Props): ReactNode {
  const { locale } = useFormSettings();
  return (
    <label className={styles.choice}>
      <input type="checkbox" name={name} checked={checked} onChange={onToggle} />
      {preferenceName(name, locale)}
    </label>
  );
}
