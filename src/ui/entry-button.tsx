import type { ComponentProps, ReactNode } from 'react';
import type { Entry } from '../engine/content/types';
import { editTags } from '../engine/edit-tags';
import { ButtonLink } from './button';

export interface HasButton extends Entry {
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

/** The button of an entry that has the button fields. */
export function EntryButton({ of: entry, ...props }: EntryButtonProps): ReactNode {
  return (
    <ButtonLink href={buttonHref(entry)} {...editTags(entry, 'buttonLabel')} {...props}>
      {entry.buttonLabel}
    </ButtonLink>
  );
}
