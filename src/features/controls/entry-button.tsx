import { editTags, type Entry, type Reads } from 'monomer/blocks';
import { ButtonLink } from 'monomer/ui';
import type { ComponentProps, ReactNode } from 'react';

export interface HasButton extends Entry, Reads<'buttonLabel' | 'buttonLink'> {
  title?: string;
  buttonLabel?: string;
  buttonLink?: string;
  internalLink?: Entry;
}

/** Where an entry's button leads: its linked page, else the address that the editor typed. */
export function buttonHref(entry: HasButton): string | undefined {
  return entry.internalLink?.sys.href ?? entry.buttonLink;
}

type EntryButtonProps = Omit<ComponentProps<typeof ButtonLink>, 'href' | 'children'> & {
  of: HasButton;
};

/** The button of an entry that has the button fields. With a link and no label, it is an arrow. */
export function EntryButton({ of: entry, ...props }: EntryButtonProps): ReactNode {
  const href = buttonHref(entry);
  const name = entry.buttonLabel ? undefined : entry.title || href;
  return (
    <ButtonLink href={href} aria-label={name} {...editTags(entry, 'buttonLabel')} {...props}>
      {entry.buttonLabel}
    </ButtonLink>
  );
}
