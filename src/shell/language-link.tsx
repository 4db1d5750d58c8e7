'use client';

import type { ComponentProps, ReactNode } from 'react';
import { useAddressEnd } from '../features/controls/use-url-state';

/** Keeps the search, the filters, the return address and the anchor, which no cached page knows. */
export function LanguageLink({ href, ...link }: ComponentProps<'a'> & { href: string }): ReactNode {
  return <a href={href + useAddressEnd()} {...link} />;
}
