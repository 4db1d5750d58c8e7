// A blend lists several INCI names and CAS numbers in one text.

function parts(text: string | undefined, divider: RegExp): string[] {
  return (text ?? '')
    .split(divider)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** A comma divides nothing, as in 1,2-Hexanediol. */
export function inciNames(text?: string): string[] {
  return parts(text, /\(and\)|;/i);
}

export function casNumbers(text?: string): string[] {
  return parts(text, /\(and\)|[;,/\n]/i);
}

/** The number with its two hyphens, if it has the shape of one, with or without them. */
export function normalCas(text: string): string | undefined {
  const match = /^0*([1-9]\d{1,6})(?:-(\d{2})-|(\d{2}))(\d)$/.exec(
    text.replace(/\s*\p{Pd}\s*/gu, '-'),
  );
  return match ? `${match[1]}-${match[2] ?? match[3]}-${match[4]}` : undefined;
}

/** The digit that a CAS number must end in: the others, weighted from the right, modulo ten. */
export function casCheckDigit(cas: string): number {
  const digits = [...cas.replaceAll('-', '').slice(0, -1)].reverse();
  return digits.reduce((sum, digit, index) => sum + Number(digit) * (index + 1), 0) % 10;
}
