'use client';

import type { CountryCode } from 'libphonenumber-js/max';
import { ChevronDown } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { defaultCountries, languageOf } from '../../portal/contracts/account-terms';
import type * as phoneNumbers from '../../portal/contracts/phone-numbers';
import { flagPath } from '../artwork/flag-paths';
import { namedCountries } from './country-names';
import { dialCode, dialledCountries, isDialled } from './dial-codes';
import { FieldFrame, Input, useTextValue, type FieldProps } from './field-frame';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages } from './messages';
import { useIsHydrated } from './use-is-hydrated';

interface Shown {
  country: CountryCode;
  text: string;
}

type Numbers = Pick<typeof phoneNumbers, 'internationalPhone' | 'nationalPhone'>;

/** The form holds the number with its country's code, so it never reads as another country's. */
function valueOf({ country, text }: Shown, numbers: Numbers | undefined): string {
  if (!text.trim() || text.includes('+')) return text.trim();
  return numbers?.internationalPhone(text, country) ?? `${dialCode(country)} ${text}`;
}

/** Without the library, the field still takes a number, and only leaves it as it was typed. */
function usePhoneNumbers(isNeeded: boolean): Numbers | undefined {
  const [numbers, setNumbers] = useState<Numbers>();
  useEffect(() => {
    if (!isNeeded) return;
    import('../../portal/contracts/phone-numbers').then(setNumbers, () => undefined);
  }, [isNeeded]);
  return numbers;
}

interface PickerProps {
  country: CountryCode;
  disabled?: boolean;
  onChoose: (country: CountryCode) => void;
}

function DialCode({ country, disabled, onChoose }: PickerProps): ReactNode {
  const { locale } = useFormSettings();
  // The server's names for countries may differ from this browser's. Deferred, they hold up no tap.
  const isHydrated = useDeferredValue(useIsHydrated());
  const countries = useMemo(
    () => (isHydrated ? namedCountries(dialledCountries, String, locale) : []),
    [isHydrated, locale],
  );
  const flag = flagPath(country);
  return (
    <div className={styles.dialCode}>
      <span aria-hidden className={styles.flag} style={{ backgroundImage: flag && `url(${flag})` }}>
        {!flag && country}
      </span>
      <span aria-hidden>{dialCode(country)}</span>
      <ChevronDown size={16} />
      <select
        aria-label={formMessages[locale].dialCode}
        autoComplete="off"
        disabled={disabled}
        value={country}
        onChange={({ target }) => isDialled(target.value) && onChoose(target.value)}
      >
        {countries.map(({ item, label }) => (
          <option key={item} value={item}>{`${label} ${dialCode(item)}`}</option>
        ))}
      </select>
    </div>
  );
}

interface Props extends Omit<FieldProps, 'label'> {
  label?: string;
  /** A form that opens on a stored number brings the library, so that its HTML shows the number. */
  numbers?: Numbers;
}

/** Its rule is `phone` in `contracts/phone`. */
export function PhoneField(props: Props): ReactNode {
  const { locale, isInUse } = useFormSettings();
  const { value, error, change, control } = useTextValue(props.name);
  const numbers = usePhoneNumbers(isInUse || value !== '') ?? props.numbers;
  const fallback = defaultCountries[languageOf(locale)].code;
  const [typed, setTyped] = useState<Shown & { value: string }>();
  const shown =
    typed?.value === value
      ? typed
      : (numbers?.nationalPhone(value, fallback) ?? { country: fallback, text: value });

  function show(next: Shown): void {
    const held = valueOf(next, numbers);
    setTyped({ ...next, value: held });
    change(held);
  }

  function tidy(): void {
    if (numbers?.internationalPhone(value, shown.country)) setTyped(undefined);
    control.onBlur();
  }

  return (
    <FieldFrame {...props} label={props.label ?? formMessages[locale].phone} error={error}>
      <div className={styles.phone}>
        <DialCode
          country={shown.country}
          disabled={props.disabled}
          onChoose={(country) => show({ ...shown, country })}
        />
        <Input
          {...control}
          type="tel"
          autoComplete="tel"
          value={shown.text}
          onChange={({ target }) => show({ ...shown, text: target.value })}
          onBlur={tidy}
        />
      </div>
    </FieldFrame>
  );
}
