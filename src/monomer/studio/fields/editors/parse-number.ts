const wholeNumber = /^[+-]?\d+$/;
/** One decimal mark, point or comma. With no digits after it, the number is still being typed. */
const decimalNumber = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

/** Thousands separators are refused: "1.234" would mean two things to two editors. */
export function parseNumber(text: string, type: 'Integer' | 'Number'): number | undefined {
  const trimmed = text.trim();
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const number = Number(trimmed.replace(',', '.')) + 0;
  const isValid =
    type === 'Integer'
      ? wholeNumber.test(trimmed) && Number.isSafeInteger(number)
      : decimalNumber.test(trimmed) && Number.isFinite(number);
  return isValid ? number : undefined;
}
