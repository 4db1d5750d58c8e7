import { ArrowRight, ArrowUpRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names';

export type ButtonLook = 'primary' | 'secondary' | 'quiet';

interface ButtonLinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  href: string | undefined;
  look?: ButtonLook;
  newTab?: boolean;
  /** Replaces the arrow. */
  icon?: ReactNode;
}

/** The classes of a button, for an element that is none of these components. */
export function buttonClass(look: ButtonLook, className?: string): string {
  return classNames(styles.button, styles[look], className);
}

/** A link that looks like a button. With no address or no name it renders nothing. */
export function ButtonLink(props: ButtonLinkProps): ReactNode {
  const { look = 'primary', newTab, icon, className, children, ...anchor } = props;
  if (!anchor.href || !(children || anchor['aria-label'])) return null;
  return (
    <a
      className={buttonClass(look, className)}
      {...(newTab && { target: '_blank', rel: 'noopener noreferrer' })}
      {...anchor}
    >
      {children && <span>{children}</span>}
      {icon ?? (newTab ? <ArrowUpRight /> : <ArrowRight />)}
    </a>
  );
}

export function Button(props: ComponentProps<'button'> & { look?: ButtonLook }): ReactNode {
  const { look = 'primary', className, ...button } = props;
  return <button type="button" className={buttonClass(look, className)} {...button} />;
}

/** A round button that shows only an icon, so `label` is its name. */
export function IconButton(props: ComponentProps<'button'> & { label: string }): ReactNode {
  const { label, className, ...button } = props;
  return (
    <button
      type="button"
      aria-label={label}
      className={classNames(styles.icon, className)}
      {...button}
    />
  );
}
