'use client';

import { useMemo, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Country } from '../../portal/contracts/account-lookups';
import { defaultCountries } from '../../portal/contracts/account-terms';
import { namedCountries } from './country-names';
import type { FieldProps } from './field-frame';
import { SelectField, TextField } from './fields';
import { useFormSettings } from './form';
import { formMessages } from './messages';
import { findCountry, useCountries } from './use-countries';

type PlaceProps = Omit<FieldProps, 'label'>;

/** Offered until the list arrives, so that a form's first country reads in its language. */
const firstCountries = Object.values(defaultCountries).map(({ name, code }) => ({
  name,
  iso2: code,
}));

function needsList(country: string): boolean {
  return Boolean(country) && !firstCountries.some(({ name }) => name === country);
}

/** Holds a country's English name. Choosing another empties the field named `stateName`. */
export function CountryField(props: PlaceProps & { stateName?: string }): ReactNode {
  const { stateName, ...field } = props;
  const { locale } = useFormSettings();
  const { setValue } = useFormContext();
  const country = useWatch<Record<string, string>, string>({ name: field.name });
  const countries = useCountries(needsList(country));
  const options = useMemo(() => {
    const named = namedCountries<Pick<Country, 'name' | 'iso2'>>(
      countries ?? firstCountries,
      ({ iso2 }) => iso2,
      locale,
    );
    return named.map(({ item, label }) => ({ value: item.name, label }));
  }, [countries, locale]);

  const shared = { ...field, label: formMessages[locale].country, autoComplete: 'country-name' };
  if (countries?.length === 0) return <TextField {...shared} />;
  const clearState = (): void => void (stateName && setValue(stateName, ''));
  return <SelectField {...shared} options={options} onChoose={clearState} />;
}

/** The states of the country in the field named `countryName`. Where none is known, it is typed. */
export function StateField(props: PlaceProps & { countryName: string }): ReactNode {
  const { countryName, ...field } = props;
  const { locale } = useFormSettings();
  const country = useWatch<Record<string, string>, string>({ name: countryName });
  const countries = useCountries(needsList(country));
  const states = findCountry(countries, country)?.states ?? [];

  const shared = { ...field, label: formMessages[locale].state, autoComplete: 'address-level1' };
  if (countries && states.length === 0) return <TextField {...shared} />;
  const options = states.map(({ name }) => ({ value: name, label: name }));
  return <SelectField {...shared} options={options} />;
}
