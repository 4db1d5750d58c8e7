// The smaller rule sets judge by length alone, and pass a mobile number that lacks its area code.
import {
  parsePhoneNumberFromString,
  type CountryCode,
  type PhoneNumber,
} from 'libphonenumber-js/max';

function parse(text: string, country: CountryCode): PhoneNumber | undefined {
  const number = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false });
  return number?.isValid() ? number : undefined;
}

/** The number in international form, if it is one. `country` applies where it has no "+". */
export function internationalPhone(text: string, country: CountryCode): string | undefined {
  return parse(text, country)?.number;
}

/** The number as its own country writes it, if it is one. */
export function nationalPhone(
  text: string,
  country: CountryCode,
): { country: CountryCode; text: string } | undefined {
  const number = parse(text, country);
  return number?.country && { country: number.country, text: number.formatNational() };
}
