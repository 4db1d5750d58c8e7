import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './tabs.module.css';

export interface Tab<Key extends string> {
  key: Key;
  label: string;
  /** Shown in brackets after the label. */
  count?: number;
}

interface TabsProps<Key extends string> {
  /** Names the list of tabs for screen readers. */
  label: string;
  tabs: readonly Tab<Key>[];
  selected: Key;
  onSelect: (key: Key) => void;
  /** The tabs share the whole width, where otherwise they scroll. */
  fill?: boolean;
  /** The panel of the selected tab. */
  children: ReactNode;
}

export function Tabs<Key extends string>(props: TabsProps<Key>): ReactNode {
  const { label, tabs, selected, onSelect, fill, children } = props;
  const id = useId();
  const current = tabs.findIndex(({ key }) => key === selected);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const targets: Record<string, number> = {
      ArrowLeft: (current + tabs.length - 1) % tabs.length,
      ArrowRight: (current + 1) % tabs.length,
      Home: 0,
      End: tabs.length - 1,
    };
    const index = targets[event.key] ?? -1;
    const tab = tabs[index];
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.key);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  }

  return (
    <div>
      <div
        role="tablist"
        aria-label={label}
        data-fill={fill || undefined}
        className={styles.tabs}
        onKeyDown={move}
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.key}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === current}
            aria-controls={id}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onSelect(tab.key)}
          >
            {tab.label}
            {tab.count !== undefined && <span> ({tab.count})</span>}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${current}`}>
        {children}
      </div>
    </div>
  );
}
