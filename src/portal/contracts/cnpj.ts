// Brazil's company number: twelve digits or letters, then two check digits.

const weights = [6, 5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3, 2];
const separators: Record<number, string | undefined> = { 2: '.', 5: '.', 8: '/', 12: '-' };

function unmasked(text: string): string {
  return text.replace(/[\s./-]/g, '').toUpperCase();
}

function checkDigit(characters: string): number {
  const sum = weights
    .slice(-characters.length)
    .reduce((total, weight, index) => total + weight * (characters.charCodeAt(index) - 48), 0);
  return sum % 11 < 2 ? 0 : 11 - (sum % 11);
}

export function isCnpj(text: string): boolean {
  const value = unmasked(text);
  if (!/^[\dA-Z]{12}\d\d$/.test(value) || /^(.)\1+$/.test(value)) return false;
  const base = value.slice(0, 12);
  const withFirst = base + checkDigit(base);
  return value === withFirst + checkDigit(withFirst);
}

/** Masks as much as has been typed, as in 12.ABC.345/01DE-35. */
export function formatCnpj(text: string): string {
  const characters = unmasked(text).match(/[\dA-Z]/g) ?? [];
  return characters.map((character, index) => (separators[index] ?? '') + character).join('');
}
