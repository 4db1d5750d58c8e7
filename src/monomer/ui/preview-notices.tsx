import type { ReactNode } from 'react';
import type { BlockProblem } from '../engine/blocks/render';
import { soleVariant, type SiteConfig } from '../engine/site-config';
import { siteTexts, type SiteTexts } from '../engine/site-texts';
import styles from './preview-notices.module.css';
import { Container, Section } from './section';
import { lookClass } from './text';

export function PreviewNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Container>
      <p role="note" className={styles.notice}>
        {children}
      </p>
    </Container>
  );
}

export function UnknownBlockNotice(props: BlockProblem & { texts: SiteTexts }): ReactNode {
  const { texts, contentType, variant } = props;
  const name = variant === soleVariant ? contentType : `${contentType} · ${variant}`;
  return (
    <PreviewNotice>
      {texts.unknownBlock} <strong>{name}</strong>. {texts.unknownBlockHint}
    </PreviewNotice>
  );
}

/** The page in place of a preview. It speaks every language, since nothing tells the reader's. */
export function noPreview(config: SiteConfig, reason: 'Invalid' | 'Failure'): () => ReactNode {
  const sentences = config.locales.map(
    ({ code }) => [siteTexts(code, config)[`preview${reason}`], code] as const,
  );
  return function NoPreview() {
    return (
      <main>
        <Section>
          {[...new Map(sentences)].map(([sentence, lang]) => (
            <p key={lang} lang={lang} className={lookClass('lead')}>
              {sentence}
            </p>
          ))}
        </Section>
      </main>
    );
  };
}
