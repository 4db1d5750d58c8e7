import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../i18n/messages';
import styles from './block-failure.module.css';
import { ReloadButton } from './reload-button';
import { Section } from './section';

const messages = defineMessages({
  'pt-BR': { failed: 'Não foi possível carregar esta seção.', retry: 'Tentar novamente' },
  es: { failed: 'No se pudo cargar esta sección.', retry: 'Reintentar' },
  en: { failed: 'This section could not be loaded.', retry: 'Retry' },
});

/** Takes the place of one block that failed, so that it is not mistaken for an empty one. */
export function BlockFailure({ locale }: { locale: Locale }): ReactNode {
  const { failed, retry } = messages[locale];
  return (
    <Section>
      <div role="alert" className={styles.notice}>
        <p>{failed}</p>
        <ReloadButton>{retry}</ReloadButton>
      </div>
    </Section>
  );
}
