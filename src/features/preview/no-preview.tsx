import type { ReactNode } from 'react';
import { defineMessages } from '../../i18n/messages';
import { Section } from '../../ui/section';
import { lookClass } from '../../ui/text';

const messages = defineMessages({
  'pt-BR': {
    invalid: 'Este link de pré-visualização expirou ou não é válido.',
    failed: 'Não foi possível ler este conteúdo para a pré-visualização.',
  },
  es: {
    invalid: 'Este enlace de vista previa caducó o no es válido.',
    failed: 'No se pudo leer este contenido para la vista previa.',
  },
  en: {
    invalid: 'This preview link has expired or is not valid.',
    failed: 'This content could not be read for the preview.',
  },
});

/** In every language, since nothing here tells the reader's. */
export function NoPreview({ reason }: { reason: 'invalid' | 'failed' }): ReactNode {
  return (
    <main>
      <Section>
        {Object.entries(messages).map(([lang, texts]) => (
          <p key={lang} lang={lang} className={lookClass('lead')}>
            {texts[reason]}
          </p>
        ))}
      </Section>
    </main>
  );
}
