import { portalLimits, sampleLimit, units, type Unit } from '../../portal/contracts/portal-terms';

export interface BasketLine {
  sku: string;
  name: string;
  unit: Unit;
  quantity: number;
}

export interface Added {
  lines: BasketLine[];
  /** Why not all of it went in. */
  limit?: 'quantity' | 'lines';
}

/** A product that is listed already in this unit adds to its line. */
export function withLine(lines: readonly BasketLine[], added: BasketLine): Added {
  const listed = lines.find(({ sku, unit }) => sku === added.sku && unit === added.unit);
  if (!listed && lines.length >= portalLimits.lines) return { lines: [...lines], limit: 'lines' };
  const wanted = (listed?.quantity ?? 0) + added.quantity;
  const line = { ...added, quantity: Math.min(wanted, sampleLimit(added.unit)) };
  return {
    lines: listed ? lines.with(lines.indexOf(listed), line) : [...lines, line],
    ...(line.quantity < wanted && { limit: 'quantity' }),
  };
}

function isLine(value: unknown): value is BasketLine {
  const { sku, name, unit, quantity }: Partial<Record<keyof BasketLine, unknown>> = Object(value);
  const known = units.find((each) => each === unit);
  if (!known || typeof sku !== 'string' || typeof name !== 'string') return false;
  return (
    Number.isInteger(quantity) && Number(quantity) >= 1 && Number(quantity) <= sampleLimit(known)
  );
}

export function joinLines(lines: readonly BasketLine[]): BasketLine[] {
  return lines.reduce<BasketLine[]>((all, line) => withLine(all, line).lines, []);
}

/** Keeps what is sound of a stored basket. */
export function parseLines(stored: string): BasketLine[] {
  try {
    const list: unknown = JSON.parse(stored);
    if (!Array.isArray(list)) return [];
    return joinLines(list.filter(isLine));
  } catch {
    return [];
  }
}
