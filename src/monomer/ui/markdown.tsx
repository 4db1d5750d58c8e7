import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { fieldValue, type Entry, type FieldsOf } from '../engine/content/types';
import { editTags } from '../engine/edit-tags';
import { safeUrl } from '../engine/links';
import styles from './prose.module.css';

const components: Components = {
  h1: 'h2',
  // A picture would be fetched from wherever the text says, so it is a link.
  img: ({ src, alt }) => typeof src === 'string' && <a href={src}>{alt || src}</a>,
};

/** A long text field that holds Markdown. HTML in it stays text. */
export function Markdown<Owner extends Entry>(props: {
  of: Owner;
  field: FieldsOf<Owner, string>;
}): ReactNode {
  const text = fieldValue(props.of, props.field);
  if (typeof text !== 'string') return null;
  return (
    <div className={styles.prose} {...editTags(props.of, props.field)}>
      <ReactMarkdown components={components} urlTransform={safeUrl}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
