// Sample requests and purchase orders in one shape, for the lists and the detail pages.
import { fold } from 'monomer/shared';
import { addressText } from '../../portal/contracts/address-text';
import type { Order } from '../../portal/contracts/orders';
import type { Line, Sample } from '../../portal/contracts/samples';
import { calendarDay } from '../format';
import { accountUrl } from '../session/call-account';

export interface Move {
  Status__c: string;
  StatusDate: string;
}

/** What moves as one: each line of a sample request, or a whole order. */
export interface Shipment {
  id: string;
  lines: Line[];
  status: string;
  statusDate: string;
  history: Move[];
  trackingCode: string | null;
}

export interface TrackedRecord {
  number: string;
  createdAt: string;
  seller: Sample['Owner'];
  address?: string;
  shipments: Shipment[];
  documents: { name: string; bytes: number; href: string }[];
}

function shipmentOf(record: Sample | Order, lines: Line[]): Shipment {
  const { Id, Status__c, StatusDate, History, TrackingCode } = record;
  return {
    id: Id,
    lines,
    status: Status__c,
    statusDate: StatusDate,
    history: History,
    trackingCode: TrackingCode,
  };
}

function headOf({ Name, CreatedDate, Owner, ShippingAddress }: Sample | Order): TrackedRecord {
  const address = ShippingAddress?.MailingStreet && addressText(ShippingAddress, '');
  return {
    number: Name,
    createdAt: CreatedDate,
    seller: Owner,
    address,
    shipments: [],
    documents: [],
  };
}

function newestFirst(records: TrackedRecord[]): TrackedRecord[] {
  return records.sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt));
}

export function fromSamples(samples: readonly Sample[]): TrackedRecord[] {
  const requests = new Map<string, TrackedRecord>();
  for (const sample of samples) {
    const request = requests.get(sample.Name) ?? headOf(sample);
    request.shipments.push(shipmentOf(sample, [sample]));
    requests.set(sample.Name, request);
  }
  return newestFirst([...requests.values()]);
}

export function fromOrders(orders: readonly Order[]): TrackedRecord[] {
  return newestFirst(
    orders.map((order) => ({
      ...headOf(order),
      shipments: [shipmentOf(order, order.Items)],
      documents: order.Documents.map(({ Id, Name, Size }) => ({
        name: Name,
        bytes: Size,
        href: accountUrl('GET /Account/Order/{orderId}/Document/{documentId}', {
          parameters: { orderId: order.Id, documentId: Id },
        }),
      })),
    })),
  );
}

export interface Filters {
  term: string;
  status: string;
  /** Days as yyyy-mm-dd. They filter only together, and both are included. */
  from: string;
  to: string;
}

export function matches(record: TrackedRecord, { term, status, from, to }: Filters): boolean {
  const products = record.shipments.flatMap(({ lines }) => lines.map((line) => line.Product__r));
  const words = [
    record.number,
    ...products.flatMap(({ Name, External_Id__c }) => [Name, External_Id__c]),
  ];
  const day = calendarDay(record.createdAt) ?? '';
  const [first = '', last = ''] = [from, to].sort();
  return (
    words.some((word) => fold(word).includes(fold(term.trim()))) &&
    (!status || record.shipments.some((shipment) => fold(shipment.status) === fold(status))) &&
    (!first || (day >= first && day <= last))
  );
}
