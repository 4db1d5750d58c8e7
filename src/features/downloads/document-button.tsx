import { Download } from 'lucide-react';
import { buttonClass, type ButtonLook } from 'monomer/ui';
import type { ComponentProps, ReactNode } from 'react';
import { DocumentLink } from '../auth/document-link.island';

/** Opens a document that needs a login, or asks a visitor to sign in. */
export function DocumentButton(
  props: ComponentProps<typeof DocumentLink> & { look?: ButtonLook },
): ReactNode {
  const { look = 'primary', children, ...link } = props;
  return (
    <DocumentLink className={buttonClass(look)} {...link}>
      <span>{children}</span>
      <Download />
    </DocumentLink>
  );
}
