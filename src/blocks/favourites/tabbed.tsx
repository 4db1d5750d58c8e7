import { Fragment, useState, type ReactNode } from 'react';
import { EmptyState } from '../../features/controls/states';
import { Tabs } from '../../features/controls/tabs';
import type { Locale } from '../../messages';
import { messages } from './messages';

export type TabKey = keyof (typeof messages)['en']['tabs'];

interface Props<Item> {
  locale: Locale;
  keys: readonly [TabKey, ...TabKey[]];
  items: Item[];
  tabOf: (item: Item) => string;
  children: (items: Item[], key: TabKey) => ReactNode;
}

/** Sorts items into tabs, and opens on the first that has any. */
export function Tabbed<Item>({ locale, keys, items, tabOf, children }: Props<Item>): ReactNode {
  const texts = messages[locale];
  const itemsOf = (key: TabKey): Item[] => items.filter((item) => tabOf(item) === key);
  const [selected, select] = useState(keys.find((key) => itemsOf(key).length > 0) ?? keys[0]);
  const tabs = keys.map((key) => ({ key, label: texts.tabs[key], count: itemsOf(key).length }));
  const shown = itemsOf(selected);
  return (
    <Tabs label={texts.kinds} tabs={tabs} selected={selected} onSelect={select}>
      <Fragment key={selected}>
        {shown.length > 0 ? (
          children(shown, selected)
        ) : (
          <EmptyState title={texts.none} hint={texts.hint} />
        )}
      </Fragment>
    </Tabs>
  );
}
