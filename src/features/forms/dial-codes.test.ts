import { getCountries, getCountryCallingCode } from 'libphonenumber-js/max';
import { expect, test } from 'vitest';
import { dialCode, dialledCountries } from './dial-codes';

test('the dialling codes are those of the phone library', () => {
  expect(dialledCountries.map((country) => country + dialCode(country))).toEqual(
    getCountries().map((country) => `${country}+${getCountryCallingCode(country)}`),
  );
});
