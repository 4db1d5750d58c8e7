import type { ReactNode } from 'react';
import type { RegisteredVariant, Registry } from '../../engine/blocks/registry';
import { renderSample } from '../../engine/blocks/render-sample';
import { log } from '../../engine/log';
import { BlockFailure } from '../../ui/block-failure';
import { Container, Section } from '../../ui/section';
import { lookClass } from '../../ui/text';
import styles from './gallery.module.css';

/** Samples are written in English. */
export const galleryLocale = 'en';

interface SampleProps {
  registry: Registry;
  registered: RegisteredVariant;
  lead?: boolean;
}

export function Sample({ registry, registered, lead }: SampleProps): ReactNode {
  const context = {
    registry,
    locale: galleryLocale,
    failureNotice: <BlockFailure locale={galleryLocale} />,
    report: log.warn.bind(log),
  };
  return renderSample(registered, context, lead);
}

export function Gallery({ registry }: { registry: Registry }): ReactNode {
  const types = [...new Set(registry.variants.map(({ block }) => block.type))];
  return (
    <>
      <Section className={styles.index}>
        <h1 className={lookClass('display')}>Blocks</h1>
        <p className={lookClass('lead')}>
          The {registry.variants.length} variants that this site renders, each with its sample
          content.
        </p>
        <nav aria-label="Variants" className={styles.types}>
          {types.map((type) => (
            <div key={type}>
              <h2 className={styles.type}>{type}</h2>
              <ul>
                {registry.variants
                  .filter(({ block }) => block.type === type)
                  .map(({ variant }) => (
                    <li key={variant.id}>
                      <a href={`#sample-${variant.id}`}>{variant.label}</a>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </nav>
      </Section>
      {registry.variants.map((registered) => (
        <div key={registered.variant.id} id={`sample-${registered.variant.id}`}>
          <Caption {...registered} />
          <Sample registry={registry} registered={registered} />
        </div>
      ))}
    </>
  );
}

function Caption({ block, name, variant }: RegisteredVariant): ReactNode {
  return (
    <div className={styles.caption}>
      <Container className={styles.captionLine}>
        <strong>{variant.label}</strong>
        <span>
          {block.type} · {name}
        </span>
        <a href={`/blocks/${variant.id}`}>/blocks/{variant.id}</a>
      </Container>
    </div>
  );
}
