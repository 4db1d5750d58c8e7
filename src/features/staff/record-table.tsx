import type { ReactNode } from 'react';
import styles from './records.module.css';

interface Props<Item> {
  items: Item[];
  /** Where a row leads. Its first cell is the link. */
  hrefOf: (item: Item) => string;
  /** On a narrow screen, the last one stands beside the first. */
  columns: [title: string, cell: (item: Item) => ReactNode][];
}

export function RecordTable<Item>({ items, hrefOf, columns }: Props<Item>): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {columns.map(([title]) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={hrefOf(item)}>
            {columns.map(([title, cell], index) => (
              <td key={title}>
                {index > 0 ? cell(item) : <a href={hrefOf(item)}>{cell(item)}</a>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A cell's text, with a quieter one after it. */
export function Pair({ main, aside }: { main: string; aside?: string }): ReactNode {
  return (
    <span className={styles.pair}>
      {main} {aside && <small>{aside}</small>}
    </span>
  );
}
