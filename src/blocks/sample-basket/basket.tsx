import { Plus, X } from 'lucide-react';
import { Button, IconButton, lookClass } from 'monomer/ui';
import { useRef, useState, type ReactNode } from 'react';
import type { FormTexts } from '../../features/forms/form-texts';
import { formMessages } from '../../features/forms/messages';
import { requestMessages } from '../../features/requests/messages';
import type { SampleProduct } from '../../features/requests/sample-product';
import type { Locale } from '../../messages';
import { sampleLimit } from '../../portal/contracts/portal-terms';
import { formatQuantity } from '../../portal/contracts/quantity';
import styles from './basket.module.css';
import { withLine, type Added, type BasketLine } from './lines';
import { messages } from './messages';
import { SelectionFields, type Selection } from './selection';
import { useDelivery } from './use-delivery';
import { useLines } from './use-lines';
import { useSubmit } from './use-submit';

const nothing: Selection = { unit: 'Unit', quantity: 1 };

interface Props {
  locale: Locale;
  entry: FormTexts;
  among?: SampleProduct[];
}

export default function Basket({ locale, entry, among }: Props): ReactNode {
  const texts = messages[locale];
  const [lines, setLines] = useLines();
  const [selection, select] = useState(nothing);
  const [limit, setLimit] = useState<string>();
  const delivery = useDelivery(locale);
  const { submit, isSending, dialog } = useSubmit(locale, entry);
  const picker = useRef<HTMLInputElement>(null);
  const { product, unit, quantity } = selection;

  function addSelection(): Added {
    if (!product) return { lines };
    const added = withLine(lines, {
      sku: product.sku,
      name: product.name,
      unit,
      quantity: quantity || 1,
    });
    setLines(added.lines);
    const most = formatQuantity(sampleLimit(unit), unit, locale);
    setLimit(added.limit && { quantity: texts.limit(most), lines: texts.full }[added.limit]);
    if (added.limit !== 'lines') select(nothing);
    return added;
  }

  function add(): void {
    addSelection();
    picker.current?.focus();
  }

  function remove(removed: BasketLine): void {
    setLines(lines.filter((line) => line !== removed));
    setLimit(undefined);
    picker.current?.focus();
  }

  /** The selection joins the list first, so that a failure or a login loses neither. */
  async function send(): Promise<void> {
    setLimit(undefined);
    const added = addSelection();
    // What a limit has cut is shown before it is sent.
    if (added.limit || delivery.askIfMissing()) return;
    if (!(await submit(added.lines, delivery.address))) return;
    setLines([]);
    delivery.forget();
  }

  return (
    <div data-tone="mist" className={styles.basket}>
      <fieldset disabled={isSending}>
        <SelectionFields {...{ selection, locale, among }} pickerRef={picker} onChange={select} />
        <Button look="secondary" disabled={!product} onClick={add}>
          {entry.leftButton ?? texts.add}
          <Plus />
        </Button>
      </fieldset>
      <div className={styles.list}>
        <p className={lookClass('eyebrow')}>{texts.list}</p>
        {lines.length === 0 && <p className={lookClass('note')}>{texts.empty}</p>}
        <ul aria-label={texts.list} aria-live="polite">
          {lines.map((line) => (
            <li key={`${line.unit} ${line.sku}`}>
              <strong>{line.name}</strong>{' '}
              <span>{formatQuantity(line.quantity, line.unit, locale)}</span>
              <IconButton
                label={texts.remove(line.name)}
                disabled={isSending}
                onClick={() => remove(line)}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
        <p role="status" className={lookClass('note')}>
          {limit}
        </p>
        {delivery.view}
        <Button
          disabled={lines.length === 0 && !product}
          // `disabled` would drop the keyboard's place.
          aria-disabled={isSending || undefined}
          onClick={() => void send()}
        >
          {isSending
            ? formMessages[locale].sending
            : (entry.rightButton ?? requestMessages[locale].send)}
        </Button>
      </div>
      {dialog}
    </div>
  );
}
