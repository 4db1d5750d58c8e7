// The layout that the scaffolded views share. Change it freely, or give a view its own.
import { safeUrl, type Asset, type Entry, type RenderEntry } from 'monomer/blocks';
import { ButtonLink, lookClass, Picture, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

export function Block({ aside, children }: { aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Section className={styles.block}>
      <div className={styles.text}>{children}</div>
      {aside}
    </Section>
  );
}

/** Pictures are shown, and other files are linked. */
export function Files({ assets }: { assets: (Asset | undefined)[] }): ReactNode {
  const files = assets.filter((asset) => asset !== undefined);
  if (files.length === 0) return null;
  return (
    <div className={styles.files}>
      {files.map((file, index) =>
        file.contentType?.startsWith('image/') ? (
          <Picture
            key={index}
            image={file}
            title={file.title}
            sizes="(min-width: 900px) 40vw, 90vw"
          />
        ) : (
          <ButtonLink key={index} href={file.url} look="secondary">
            {file.title ?? file.fileName}
          </ButtonLink>
        ),
      )}
    </div>
  );
}

type Value = string | number | boolean | string[] | undefined;

export function Fact({ label, value }: { label: string; value: Value }): ReactNode {
  const text = value === true ? 'Yes' : [value || (value === 0 ? 0 : [])].flat().join(', ');
  if (!text) return null;
  return (
    <p className={lookClass('note')}>
      {label}: {text}
    </p>
  );
}

export function Address({ url, label }: { url?: string; label?: string }): ReactNode {
  return <ButtonLink href={url && safeUrl(url)}>{label ?? url}</ButtonLink>;
}

/** A page that another entry links to or embeds comes with its address, and none of its fields. */
export function isAddressOnly(entry: Entry): boolean {
  return Object.keys(entry).every((key) => key === 'sys' || key === '__typename');
}

export function PageLink({ href }: { href?: string }): ReactNode {
  if (!href) return null;
  return (
    <Block>
      <Address url={href} label={decodeURIComponent(href)} />
    </Block>
  );
}

/** An entry that has a page is a link to it, and any other is shown in place. */
export function Linked({
  entries,
  render,
  label,
}: {
  entries: (Entry | undefined)[];
  /** Replaces the page's name. */
  label?: string;
  render: RenderEntry;
}): ReactNode {
  const present = entries.filter((entry) => entry !== undefined);
  if (present.length === 0) return null;
  return (
    <div className={styles.linked}>
      {present.map((entry, index) => {
        const { href, name } = entry.sys;
        if (!href) return <div key={index}>{render(entry)}</div>;
        return (
          <ButtonLink key={index} href={href} look={label ? 'primary' : 'quiet'}>
            {label ?? name ?? decodeURIComponent(href)}
          </ButtonLink>
        );
      })}
    </div>
  );
}
