import { Minus, Plus } from 'lucide-react';
import { IconButton } from 'monomer/ui';
import { useId, type ReactNode, type Ref } from 'react';
import { SelectField } from '../../features/controls/select-field';
import { requestMessages } from '../../features/requests/messages';
import { ProductPicker } from '../../features/requests/product-picker';
import type { SampleProduct } from '../../features/requests/sample-product';
import type { Locale } from '../../messages';
import { sampleLimit, type Unit } from '../../portal/contracts/portal-terms';
import { unitName } from '../../portal/contracts/quantity';
import styles from './basket.module.css';
import { messages } from './messages';

export interface Selection {
  product?: SampleProduct;
  unit: Unit;
  quantity: number;
}

interface Props {
  selection: Selection;
  onChange: (selection: Selection) => void;
  locale: Locale;
  among?: SampleProduct[];
  pickerRef: Ref<HTMLInputElement>;
}

export function SelectionFields(props: Props): ReactNode {
  const { selection, onChange, locale, among, pickerRef } = props;
  const { product, unit, quantity } = selection;
  const texts = messages[locale];
  const labelId = useId();
  const units = product?.units ?? [unit];

  function counter(step: number, label: string, icon: ReactNode): ReactNode {
    const next = Math.min(quantity, sampleLimit(unit) + 1) + step;
    const isAllowed = next >= 1 && next <= sampleLimit(unit);
    const press = (): void => onChange({ ...selection, quantity: next });
    return (
      <IconButton label={label} aria-disabled={!isAllowed} onClick={isAllowed ? press : undefined}>
        {icon}
      </IconButton>
    );
  }

  return (
    <>
      <ProductPicker
        {...{ locale, among }}
        ref={pickerRef}
        value={product}
        onChange={(chosen) =>
          onChange({ quantity, product: chosen, unit: chosen?.units[0] ?? 'Unit' })
        }
      />
      <div className={styles.measure}>
        <SelectField
          label={texts.unit}
          value={unit}
          options={units.map((value) => ({ value, label: unitName(value, locale) }))}
          disabled={!product}
          onChange={(value) =>
            onChange({ ...selection, unit: units.find((each) => each === value) ?? unit })
          }
        />
        <div role="group" aria-labelledby={labelId} className={styles.counter}>
          <span id={labelId}>{requestMessages[locale].quantity}</span>
          {counter(-1, texts.fewer, <Minus />)}
          <input
            aria-labelledby={labelId}
            inputMode="numeric"
            autoComplete="off"
            maxLength={4}
            value={quantity || ''}
            onChange={({ target }) =>
              onChange({ ...selection, quantity: Number(target.value.replace(/\D/g, '')) })
            }
            onBlur={() => onChange({ ...selection, quantity: quantity || 1 })}
          />
          {counter(1, texts.more, <Plus />)}
        </div>
      </div>
    </>
  );
}
