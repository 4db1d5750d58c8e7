import type { ReactNode } from 'react';
import type { BlockProblem } from '../../engine/blocks/render';
import { soleVariant } from '../../engine/site-config';
import { defineMessages, type Locale } from '../../i18n/messages';
import { Container } from '../../ui/section';
import styles from './notices.module.css';

const messages = defineMessages({
  'pt-BR': {
    unknown: 'Este site ainda não sabe exibir o bloco',
    unseen: 'Os visitantes não o veem, e o restante da página não é afetado.',
    hidden: 'Esta página não aparece em português.',
  },
  es: {
    unknown: 'Este sitio aún no sabe mostrar el bloque',
    unseen: 'Los visitantes no lo ven, y el resto de la página no se ve afectado.',
    hidden: 'Esta página no aparece en español.',
  },
  en: {
    unknown: 'This site cannot show this block yet:',
    unseen: 'Visitors do not see it, and the rest of the page is unaffected.',
    hidden: 'This page is not shown in English.',
  },
});

function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Container>
      <p role="note" className={styles.notice}>
        {children}
      </p>
    </Container>
  );
}

export function UnknownBlockNotice({
  locale,
  contentType,
  variant,
}: BlockProblem & { locale: Locale }): ReactNode {
  const { unknown, unseen } = messages[locale];
  const name = variant === soleVariant ? contentType : `${contentType} · ${variant}`;
  return (
    <Notice>
      {unknown} <strong>{name}</strong>. {unseen}
    </Notice>
  );
}

export function HiddenPageNotice({ locale }: { locale: Locale }): ReactNode {
  return <Notice>{messages[locale].hidden}</Notice>;
}
