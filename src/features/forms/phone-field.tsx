'use client';

import { Input } from '@chakra-ui/react';
import {
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/max';
import { ChevronDown } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { defaultCountries, languageOf } from '../../portal/contracts/account-terms';
import { internationalPhone } from '../../portal/contracts/phone';
import { flagPath } from '../artwork/flags';
import { namedCountries } from './country-names';
import { FieldFrame, useTextValue, type FieldProps } from './field-frame';
import { useFormSettings } from './form';
import styles from './form.module.css';
import { formMessages } from './messages';
import { useIsHydrated } from './use-is-hydrated';

interface Shown {
  country: CountryCode;
  text: string;
}

/** The form holds the number with its country's code, so it never reads as another country's. */
function valueOf({ country, text }: Shown): string {
  if (!text.trim() || text.includes('+')) return text.trim();
  return internationalPhone(text, country) ?? `+${getCountryCallingCode(country)} ${text}`;
}

function shownOf(value: string, fallback: CountryCode): Shown {
  const number = parsePhoneNumberFromString(value, { defaultCountry: fallback, extract: false });
  if (!number?.isValid() || !number.country) return { country: fallback, text: value };
  return { country: number.country, text: number.formatNational() };
}

interface PickerProps {
  country: CountryCode;
  disabled?: boolean;
  onChoose: (country: CountryCode) => void;
}

function DialCode({ country, disabled, onChoose }: PickerProps): ReactNode {
  const { locale } = useFormSettings();
  // The server's names for countries may differ from this browser's.
  const isHydrated = useIsHydrated();
  const countries = useMemo(
    () => (isHydrated ? namedCountries(getCountries(), String, locale) : []),
    [isHydrated, locale],
  );
  const flag = flagPath(country);
  return (
    <div className={styles.dialCode}>
      <span aria-hidden className={styles.flag} style={{ backgroundImage: flag && `url(${flag})` }}>
        {!flag && country}
      </span>
      <span aria-hidden>{`+${getCountryCallingCode(country)}`}</span>
      <ChevronDown size={16} />
      <select
        aria-label={formMessages[locale].dialCode}
        autoComplete="off"
        disabled={disabled}
        value={country}
        onChange={({ target }) => isSupportedCountry(target.value) && onChoose(target.value)}
      >
        {countries.map(({ item, label }) => (
          <option key={item} value={item}>{`${label} +${getCountryCallingCode(item)}`}</option>
        ))}
      </select>
    </div>
  );
}

/** Its rule is `phone` in `contracts/phone`. */
export function PhoneField(props: Omit<FieldProps, 'label'> & { label?: string }): ReactNode {
  const { locale } = useFormSettings();
  const { value, error, change, control } = useTextValue(props.name);
  const fallback = defaultCountries[languageOf(locale)].code;
  const [typed, setTyped] = useState<Shown>();
  const shown = typed && valueOf(typed) === value ? typed : shownOf(value, fallback);

  function show(next: Shown): void {
    setTyped(next);
    change(valueOf(next));
  }

  function tidy(): void {
    if (internationalPhone(value, shown.country)) setTyped(undefined);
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
