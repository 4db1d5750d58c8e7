import { editTags } from 'monomer/blocks';
import { ButtonLink, lookClass, Picture, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Forest } from '../../features/outside/trees';
import type { BlockProps } from '../kit';
import { messages } from './messages';
import styles from './statistics.module.css';
import TreeStory from './tree-story.island';

export function TreeCounter(
  props: BlockProps<
    'baseComponent',
    'title' | 'subtitle' | 'image' | 'buttonLabel' | 'text' | 'button2Label' | 'button2Link',
    unknown,
    Forest
  >,
): ReactNode {
  const { entry, locale, lead, data, renderEntry } = props;
  const texts = messages[locale];
  const figures = [
    { name: texts.trees, value: data.trees },
    { name: texts.carbon, value: data.carbonTons },
  ].filter(({ value }) => value !== undefined);
  if (figures.length === 0) return null;
  const label = entry.buttonLabel ?? texts.more;
  return (
    <Section className={styles.split}>
      <div className={styles.stack}>
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <Text of={entry} field="subtitle" look="lead" />
        <dl className={styles.counts}>
          {figures.map(({ name, value }) => (
            <div key={name} className={styles.number}>
              <dt className={lookClass('note')}>{name}</dt>
              <dd className={lookClass('title')}>
                {value?.toLocaleString(locale, { maximumFractionDigits: 1 })}
              </dd>
            </div>
          ))}
        </dl>
        <TreeStory
          label={label}
          title={entry.title ?? label}
          locale={locale}
          edit={editTags(entry, 'buttonLabel')}
        >
          <div className={styles.stack}>
            {entry.text ? (
              <Prose of={entry} field="text" renderEntry={renderEntry} />
            ) : (
              <p>{texts.counting}</p>
            )}
            <ButtonLink href={entry.button2Link} newTab>
              {entry.button2Label ?? texts.forest}
            </ButtonLink>
          </div>
        </TreeStory>
      </div>
      <Picture
        image={entry.image}
        sizes="(min-width: 900px) 50vw, 100vw"
        className={styles.forest}
        edit={editTags(entry, 'image')}
      />
    </Section>
  );
}
