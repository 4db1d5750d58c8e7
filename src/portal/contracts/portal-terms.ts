// The closed lists and status machines of samples, orders, messages and events. They need no zod,
// so any page can afford them.

export const portalLimits = {
  /** Of one product in a sample request, in any unit but grams and millilitres. */
  sampleQuantity: 3,
  fineSampleQuantity: 3000,
  /** Of a sample request or an order. */
  lines: 50,
  orderQuantity: 1_000_000,
  trackingCode: 60,
  documentBytes: 10 * 1024 * 1024,
  documents: 20,
  messageBytes: 64 * 1024,
  eventBytes: 8 * 1024,
} as const;

export const units = ['Unit', 'Kilo', 'Mill', 'Gram', 'Ton', 'Piece'] as const;
export type Unit = (typeof units)[number];

/** The most that one line of a sample request may ask for. */
export function sampleLimit(unit: Unit): number {
  return unit === 'Gram' || unit === 'Mill'
    ? portalLimits.fineSampleQuantity
    : portalLimits.sampleQuantity;
}

/** The units of a product's `sampleUnits`. The first is the default. */
export function unitsOffered(listed?: readonly (string | null)[] | null): [Unit, ...Unit[]] {
  const known = (listed ?? []).flatMap((name) => units.find((unit) => unit === name) ?? []);
  const [first = 'Unit', ...others] = known;
  return [first, ...others];
}

export const sampleSteps = [
  'Requested',
  'Approved',
  'Working',
  'Shipped',
  'Package Received',
] as const;
export const sampleStatuses = [...sampleSteps, 'On Hold', 'Cancelled'] as const;
export type SampleStatus = (typeof sampleStatuses)[number];

export const orderSteps = [
  'Under Analysis',
  'Confirmed',
  'In Production',
  'Invoiced',
  'In Transit',
  'Partial Delivery',
  'Delivered',
] as const;
export const orderStatuses = [...orderSteps, 'Cancelled'] as const;
export type OrderStatus = (typeof orderStatuses)[number];

export type Status = SampleStatus | OrderStatus;
type Moves = Partial<Record<Status, Status[]>>;

const sampleMoves: Moves = {
  Requested: ['Approved', 'On Hold', 'Cancelled'],
  Approved: ['Working', 'On Hold', 'Cancelled'],
  Working: ['Shipped', 'On Hold', 'Cancelled'],
  Shipped: ['Package Received'],
};

const orderMoves: Moves = {
  'Under Analysis': ['Confirmed', 'Cancelled'],
  Confirmed: ['In Production', 'Cancelled'],
  'In Production': ['Invoiced', 'Cancelled'],
  Invoiced: ['In Transit'],
  'In Transit': ['Delivered', 'Partial Delivery'],
  'Partial Delivery': ['Delivered'],
};

/** `history` is oldest first. A sample on hold resumes where it was. */
export function nextSampleStatuses(history: readonly Status[]): Status[] {
  const [current = 'Requested', previous = 'Requested'] = history.slice(-2).reverse();
  return current === 'On Hold' ? [previous, 'Cancelled'] : (sampleMoves[current] ?? []);
}

export function nextOrderStatuses(history: readonly Status[]): Status[] {
  return orderMoves[history.at(-1) ?? 'Under Analysis'] ?? [];
}

export const contactCategories = [
  'MeioAmbiente',
  'RecursosHumanos',
  'SuporteCliente',
  'Vendas',
  'Amostras',
  'ElogiosSugestoes',
  'Reclamacoes',
  'Denuncias',
  'Outros',
] as const;
export type ContactCategory = (typeof contactCategories)[number];

export function findCategory(name: string): ContactCategory | undefined {
  return contactCategories.find((category) => category.toLowerCase() === name.toLowerCase());
}

export const messageStatuses = ['open', 'handled'] as const;
export type MessageStatus = (typeof messageStatuses)[number];

export const eventNames = [
  'view-product',
  'favourite-product',
  'view-all-products',
  'view-all-formulations',
  'view-webinar',
  'view-video',
  'view-podcast',
  'view-document',
  'download-document',
  'view-document-list',
  'favorite-document',
] as const;
export type EventName = (typeof eventNames)[number];

/** `unassigned` accounts have the default seller. */
export const accountStatuses = ['unassigned', 'assigned', 'unconfirmed', 'deleted'] as const;

/** The chart of the most requested products looks back so far. */
export const chartDays = 90;
