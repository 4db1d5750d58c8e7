import type { ReactNode } from 'react';
import { Section } from '../../ui/section';
import { lookClass } from '../../ui/text';

/** In all three languages, as a link that is not valid says nothing trustworthy of its reader. */
export default function NoPreview(): ReactNode {
  return (
    <main>
      <Section>
        <h1 className={lookClass('subtitle')}>
          Este link de pré-visualização expirou ou não é válido.
        </h1>
        <p lang="es" className={lookClass('lead')}>
          Este enlace de vista previa caducó o no es válido.
        </p>
        <p lang="en" className={lookClass('lead')}>
          This preview link has expired or is not valid.
        </p>
      </Section>
    </main>
  );
}
