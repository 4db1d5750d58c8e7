import { portalLimits, units, type Unit } from '../../portal/contracts/portal-terms';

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

/** A product that is listed already adds to its line, and sets its unit. */
export function withLine(lines: readonly BasketLine[], added: BasketLine): Added {
  const listed = lines.find(({ sku }) => sku === added.sku);
  if (!listed) {
    const isFull = lines.length >= portalLimits.lines;
    return isFull ? { lines: [...lines], limit: 'lines' } : { lines: [...lines, added] };
  }
  const wanted = listed.quantity + added.quantity;
  const quantity = Math.min(wanted, portalLimits.sampleQuantity);
  return {
    lines: lines.map((line) => (line === listed ? { ...added, quantity } : line)),
    ...(quantity < wanted && { limit: 'quantity' }),
  };
}

function isLine(value: unknown): value is BasketLine {
  const { sku, name, unit, quantity }: Partial<Record<keyof BasketLine, unknown>> = Object(value);
  const quantities: unknown[] = Array.from(
    { length: portalLimits.sampleQuantity },
    (_, index) => index + 1,
  );
  const isNamed = typeof sku === 'string' && typeof name === 'string';
  return isNamed && units.some((known) => known === unit) && quantities.includes(quantity);
}

/** Keeps what is sound of a stored basket. */
export function parseLines(stored: string): BasketLine[] {
  try {
    const list: unknown = JSON.parse(stored);
    if (!Array.isArray(list)) return [];
    return list.filter(isLine).reduce<BasketLine[]>((all, line) => withLine(all, line).lines, []);
  } catch {
    return [];
  }
}
