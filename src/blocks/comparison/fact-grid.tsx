import { X } from 'lucide-react';
import { IconButton, lookClass, Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Compared } from '../../features/catalogue/compared';
import { messages as compareMessages } from '../../features/compare/messages';
import type { Locale } from '../kit';
import styles from './comparison.module.css';
import { messages } from './messages';

interface Props {
  products: readonly Compared[];
  onlyDifferences: boolean;
  locale: Locale;
  onRemove: (id: string) => void;
}

export function FactGrid({ products, onlyDifferences, locale, onRemove }: Props): ReactNode {
  const texts = messages[locale];
  const rows = (products[0]?.facts ?? [])
    .map(({ label }, row) => ({
      label,
      cells: products.map(({ facts }) => facts[row]?.values.join('\n')),
    }))
    .filter(({ cells }) => cells.some(Boolean) && (!onlyDifferences || new Set(cells).size > 1));
  return (
    <div role="group" aria-label={texts.table} tabIndex={0} className={styles.scroller}>
      <table>
        <thead>
          <tr>
            <td />
            {products.map(({ id, name, href, image }) => (
              <th key={id} scope="col">
                <Picture image={image} sizes="16rem" />
                <a href={href} className={lookClass('heading')}>
                  {name}
                </a>
                <IconButton
                  label={compareMessages[locale].remove(name)}
                  onClick={() => onRemove(id)}
                >
                  <X />
                </IconButton>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map((cell, index) => (
                <td key={index}>
                  {cell || <span className={lookClass('note')}>{texts.notGiven}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
