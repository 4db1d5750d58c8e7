import { isExternal, type Entry, type PageSummary, type RenderEntry } from 'monomer/blocks';
import { ButtonLink, lookClass, PageCards, type ButtonLook } from 'monomer/ui';
import { Fragment, type ReactNode } from 'react';
import { Block } from './block';
import styles from './parts.module.css';

/** Words for an address that has no label: another site's name, or the last part of a path. */
function wordsFor(href: string): string {
  if (isExternal(href)) return href.replace(/^\w+:(\/\/)?(www\.)?|(?<!\/)[/?#](?!\/).*/g, '');
  const last = /([^/]+)\/?$/.exec(href.replace(/[?#].*/, ''))?.[1];
  const words = last ? decodeURIComponent(last).replaceAll('-', ' ') : href;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function Action(props: { href?: string; label?: string; look?: ButtonLook }): ReactNode {
  const { href, label, look } = props;
  return (
    <ButtonLink href={href} look={look} className={styles.loose}>
      {label ?? (href && wordsFor(href))}
    </ButtonLink>
  );
}

/** A page that another entry links to or embeds comes with its address, and none of its fields. */
export function isAddressOnly(entry: Entry): boolean {
  return Object.keys(entry).every((key) => key === 'sys' || key === '__typename');
}

export function PageLink({ href }: { href?: string }): ReactNode {
  return href && <Block after={<Action href={href} look="secondary" />} />;
}

interface EachProps {
  entries: (Entry | undefined)[];
  render: RenderEntry;
}

export function Each({ entries, render }: EachProps): ReactNode {
  return entries.map((entry, index) => <Fragment key={index}>{entry && render(entry)}</Fragment>);
}

interface LinkedProps extends EachProps {
  /** From the block's loader. */
  pages?: PageSummary[];
  /** Says what the entries are to this one. */
  label?: string;
  look?: 'cards' | 'rows' | 'pictures' | 'logos';
}

/** Entries are shown in place, and composed pages as cards that lead to them. */
export function Linked(props: LinkedProps): ReactNode {
  const { entries, render, pages = [], label, look = 'cards' } = props;
  const present = entries.filter((entry) => entry !== undefined);
  const shown = present.filter((entry) => !isAddressOnly(entry));
  const cards = present
    .filter(isAddressOnly)
    .flatMap(({ sys: { id, href } }) =>
      href ? (pages.find((page) => page.id === id) ?? { id, href, title: wordsFor(href) }) : [],
    );
  return (
    <>
      {label && shown.length + cards.length > 0 && (
        <h2 className={`${lookClass('eyebrow')} ${styles.label}`}>{label}</h2>
      )}
      {shown.length > 0 && (
        <div className={styles[look]}>
          <Each entries={shown} render={render} />
        </div>
      )}
      <PageCards pages={cards} />
    </>
  );
}
