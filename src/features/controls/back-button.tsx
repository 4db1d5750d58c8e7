import { ArrowLeft } from 'lucide-react';
import type { EditTags } from 'monomer/blocks';
import { ButtonLink } from 'monomer/ui';
import type { MouseEvent, ReactNode } from 'react';
import styles from './back-button.module.css';

interface Props {
  /** Where it leads with no scripts, and for a visitor who arrived here from elsewhere. */
  href: string;
  /** With these, it goes back in the history only to one of them, which then keeps its filters. */
  lists?: readonly string[];
  edit?: EditTags;
  children: ReactNode;
}

function cameFromThisSite(): boolean {
  if (typeof navigation !== 'undefined') return navigation.canGoBack;
  return history.length > 1 && document.referrer.startsWith(`${location.origin}/`);
}

function previousPath(): string {
  const known = typeof navigation === 'undefined' ? undefined : navigation;
  const previous = known?.entries()[(known.currentEntry?.index ?? 0) - 1]?.url;
  return URL.parse(previous ?? document.referrer)?.pathname ?? '';
}

function goBack(event: MouseEvent, lists?: readonly string[]): void {
  const wantsNewWindow = event.ctrlKey || event.metaKey || event.shiftKey;
  if (wantsNewWindow || !cameFromThisSite()) return;
  if (lists && !lists.includes(previousPath())) return;
  event.preventDefault();
  history.back();
}

export default function BackButton({ href, lists, edit, children }: Props): ReactNode {
  return (
    <ButtonLink
      href={href}
      look="secondary"
      icon={<ArrowLeft />}
      className={styles.back}
      onClick={(event) => goBack(event, lists)}
      {...edit}
    >
      {children}
    </ButtonLink>
  );
}
