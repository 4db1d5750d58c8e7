// What every layout builds a passage from.
import { ArrowDown } from 'lucide-react';
import { editTags, isExternal } from 'monomer/blocks';
import { classNames, Picture, Prose, Text, type Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import { EntryButton } from '../../features/controls/entry-button';
import { Files } from './files';
import styles from './parts.module.css';
import type { Passage } from './passages';

interface PartProps {
  passage: Passage;
  className?: string;
}

export function Frame(props: PartProps & { children: ReactNode }): ReactNode {
  const { passage, className, children } = props;
  return (
    <div id={passage.anchor} className={classNames(styles.passage, className)}>
      {children}
    </div>
  );
}

/** A column of parts. It takes no room when they are all empty. */
export function Stack(props: { className?: string; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.stack, props.className)}>{props.children}</div>;
}

export function Label({ passage, className }: PartProps): ReactNode {
  return <Text of={passage.entry} field="topHeading" look="eyebrow" className={className} />;
}

export function Title({ passage, look }: PartProps & { look?: Look }): ReactNode {
  const { entry, titleTag, isUnderTitle } = passage;
  const standard = isUnderTitle ? 'subtitle' : 'title';
  return <Text of={entry} field="title" as={titleTag} look={look ?? standard} />;
}

export function Heading({ passage, look }: PartProps & { look?: Look }): ReactNode {
  if (!passage.entry.title && !passage.entry.topHeading) return null;
  return (
    <div className={styles.heading}>
      <Label passage={passage} />
      <Title passage={passage} look={look} />
    </div>
  );
}

export function Copy({ passage, look, className }: PartProps & { look?: 'lead' }): ReactNode {
  const { entry, renderEntry } = passage;
  return (
    <Prose
      of={entry}
      field="richText"
      look={look}
      className={className}
      renderEntry={renderEntry}
    />
  );
}

export function Disclaimer({ passage: { entry, renderEntry }, className }: PartProps): ReactNode {
  return (
    <Prose
      of={entry}
      field="disclaimer"
      look="note"
      className={className}
      renderEntry={renderEntry}
    />
  );
}

/** The files and the button. Unless told otherwise, only another site opens in a new tab. */
export function Actions({ passage, newTab }: PartProps & { newTab?: boolean }): ReactNode {
  const { entry, locale } = passage;
  const link = entry.buttonLink ?? '';
  const isWebsite = isExternal(link) && !/^(mailto|tel):/i.test(link);
  return (
    <>
      <Files entry={entry} locale={locale} />
      <EntryButton
        of={entry}
        look={entry.buttonStyle === 'Primary' ? 'primary' : 'secondary'}
        newTab={newTab ?? isWebsite}
        icon={link.startsWith('#') ? <ArrowDown /> : undefined}
        className={styles.button}
      />
    </>
  );
}

/** All that follows the heading, in the usual order. */
export function Body(props: PartProps & { look?: 'lead'; newTab?: boolean }): ReactNode {
  const { passage, look, newTab } = props;
  return (
    <>
      <Copy passage={passage} look={look} />
      <Actions passage={passage} newTab={newTab} />
      <Disclaimer passage={passage} />
    </>
  );
}

/** The first picture large and the others in a row under it. With none, the site's fallback. */
export function Pictures({ passage, className }: PartProps): ReactNode {
  const { entry, eager } = passage;
  const [first, ...others] = entry.images;
  return (
    <div className={classNames(styles.pictures, className)} {...editTags(entry, 'images')}>
      <Picture
        image={first}
        title={first && entry.title}
        sizes="(min-width: 900px) 60vw, 100vw"
        eager={eager}
        className={styles.first}
      />
      {others.length > 0 && (
        <div className={styles.others}>
          {others.map((image, index) => (
            <Picture key={index} image={image} title={entry.title} sizes="25vw" />
          ))}
        </div>
      )}
    </div>
  );
}
