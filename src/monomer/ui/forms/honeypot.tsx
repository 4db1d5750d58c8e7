import type { ComponentProps, ReactNode } from 'react';
import { honeypotField } from '../../shared/forms/limits';

/** Programs fill it. People, and browsers that fill forms for them, never meet it. */
export function Honeypot(props: ComponentProps<'input'>): ReactNode {
  return <input hidden autoComplete="off" name={honeypotField} {...props} />;
}
