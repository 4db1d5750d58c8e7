import { ArrowRight, Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './cards.module.css';

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}

/** A phone or mail link shows its address. Any other shows `label`. */
export function ContactLink({ href, label }: { href: string; label?: string }): ReactNode {
  const [, scheme, address] = /^(tel|mailto):([^?]*)/.exec(href) ?? [];
  if (scheme && !address) return null;
  const Icon = scheme ? (scheme === 'tel' ? Phone : Mail) : ArrowRight;
  return (
    <a href={scheme === 'tel' ? href.replace(/\s/g, '') : href}>
      <Icon />
      {address ?? label}
    </a>
  );
}
