import type { ReactNode } from 'react';
import type { RegisteredVariant } from '../engine/blocks/registry';
import styles from './gallery.module.css';
import { Container, Section } from './section';
import { lookClass } from './text';

interface Props {
  variants: readonly RegisteredVariant[];
  render: (variant: RegisteredVariant) => ReactNode;
}

export function Gallery({ variants, render }: Props): ReactNode {
  const types = [...new Set(variants.map(({ block }) => block.type))];
  return (
    <>
      <Section className={styles.index}>
        <h1 className={lookClass('display')}>Blocks</h1>
        <p className={lookClass('lead')}>
          The {variants.length} variants that this site renders, each with its sample content.
        </p>
        <nav aria-label="Variants" className={styles.types}>
          {types.map((type) => (
            <div key={type}>
              <h2 className={styles.type}>{type}</h2>
              <ul>
                {variants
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
      {variants.map((registered) => (
        <div key={registered.variant.id} id={`sample-${registered.variant.id}`}>
          <Caption {...registered} />
          {render(registered)}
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
