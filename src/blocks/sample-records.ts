// The sample requests and orders of the gallery.
import type { Shipment, TrackedRecord } from '../features/tracking/records';
import { orderSteps, sampleSteps, type Unit } from '../portal/contracts/portal-terms';
import type { Line } from '../portal/contracts/samples';

function line(Name: string, sku: string, Quantity__c: number, Quantity_Type__c: Unit): Line {
  return { Product__r: { Name, External_Id__c: sku }, Quantity__c, Quantity_Type__c };
}

interface Journey {
  lines: Line[];
  statuses: readonly string[];
  trackingCode?: string;
}

/** Each status comes a day after the one before. */
function record(number: string, day: string, ...journeys: Journey[]): TrackedRecord {
  const dateOf = (step: number): string =>
    new Date(Date.parse(`${day}T13:20:00Z`) + step * 25 * 3_600_000).toISOString();
  const shipments = journeys.map(({ lines, statuses, trackingCode = null }, index): Shipment => ({
    id: `${number}-${index}`,
    lines,
    trackingCode,
    status: statuses.at(-1) ?? '',
    statusDate: dateOf(statuses.length - 1),
    history: statuses.map((Status__c, step) => ({ Status__c, StatusDate: dateOf(step) })),
  }));
  const seller = { Name: 'Helena Prado', Email: 'helena.prado@quimora.example' };
  return { number, createdAt: dateOf(0), seller, shipments, documents: [] };
}

const emulsifier = (quantity: number, unit: Unit): Line =>
  line('Quimulsa L10', 'QM000101', quantity, unit);
const gum = (quantity: number, unit: Unit): Line => line('Quimogel X', 'QM000137', quantity, unit);

export const sampleRequests = [
  record(
    'S-000214',
    '2026-11-16',
    {
      lines: [emulsifier(2, 'Unit')],
      statuses: sampleSteps.slice(0, 4),
      trackingCode: 'QM482913765BR',
    },
    { lines: [gum(1, 'Kilo')], statuses: sampleSteps.slice(0, 3) },
  ),
  record('S-000198', '2026-11-03', {
    lines: [gum(3, 'Unit')],
    statuses: ['Requested', 'Approved', 'On Hold'],
  }),
  record('S-000171', '2026-10-05', {
    lines: [emulsifier(1, 'Kilo')],
    statuses: sampleSteps,
    trackingCode: 'QM482907112BR',
  }),
  record('S-000150', '2026-09-14', {
    lines: [gum(1, 'Unit')],
    statuses: ['Requested', 'Cancelled'],
  }),
];

export const sampleOrders = [
  {
    ...record('O-000087', '2026-11-09', {
      lines: [emulsifier(400, 'Kilo'), gum(75, 'Kilo')],
      statuses: orderSteps.slice(0, 6),
      trackingCode: 'TR-2026-55120',
    }),
    documents: [{ name: 'Invoice 20481.pdf', bytes: 48_200, href: '/artwork/sample.pdf' }],
  },
  record('O-000079', '2026-10-26', {
    lines: [emulsifier(1.5, 'Ton')],
    statuses: orderSteps.slice(0, 3),
  }),
  record('O-000064', '2026-10-01', { lines: [gum(25, 'Kilo')], statuses: orderSteps }),
  record('O-000052', '2026-08-17', {
    lines: [gum(50, 'Kilo')],
    statuses: ['Under Analysis', 'Cancelled'],
  }),
];
