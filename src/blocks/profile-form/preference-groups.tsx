import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useFormSettings } from '../../features/forms/form';
import {
  contactFlags,
  formatFlags,
  segmentFlags,
  type Flag,
} from '../../portal/contracts/account-terms';
import { Choice } from './choice';
import { preferenceName } from './preference-names';
import styles from './preferences.module.css';
import { toggleFlag, type Preferences } from './profile';
import { Subjects } from './subjects';

function Flags({ flags }: { flags: readonly Flag[] }): ReactNode {
  const { field } = useController<Preferences, 'flags'>({ name: 'flags' });
  return (
    <div className={styles.choices}>
      {flags.map((flag) => (
        <Choice
          key={flag}
          name={flag}
          checked={field.value.includes(flag)}
          onToggle={() => field.onChange(toggleFlag(field.value, flag))}
        />
      ))}
    </div>
  );
}

function Segments(): ReactNode {
  const { locale } = useFormSettings();
  const checked = useWatch<Preferences, 'flags'>({ name: 'flags' });
  return (['personalCare', 'lifeSciences', 'homeCare'] as const).map((group, index) => {
    const flags: readonly Flag[] = segmentFlags[group];
    return (
      <details key={group} open={index === 0} className={styles.segment}>
        <summary>
          {preferenceName(group, locale)}
          <span>{`${flags.filter((flag) => checked.includes(flag)).length} / ${flags.length}`}</span>
          <ChevronDown size={18} />
        </summary>
        <Flags flags={flags} />
      </details>
    );
  });
}

export const preferenceGroups = [
  { key: 'segments', content: <Segments /> },
  { key: 'subjects', content: <Subjects /> },
  { key: 'formats', content: <Flags flags={formatFlags} /> },
  { key: 'contact', content: <Flags flags={contactFlags} /> },
] as const;
