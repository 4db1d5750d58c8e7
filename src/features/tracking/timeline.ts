import { orderSteps, type OrderStatus, type Status } from '../../portal/contracts/portal-terms';
import type { Tracked } from './paths';
import type { Move, Shipment } from './records';
import { knownStatus } from './statuses';

const sampleStages = ['Requested', 'preparing', 'sent', 'In Transit', 'Delivered'] as const;
export type StageName = (typeof sampleStages)[number] | OrderStatus;

const stageOfSample: Partial<Record<Status, StageName>> = {
  Requested: 'Requested',
  Approved: 'preparing',
  Working: 'preparing',
  Shipped: 'sent',
  'Package Received': 'Delivered',
};

export interface Stage {
  name: StageName;
  state: 'complete' | 'current' | 'ahead';
  /** What happened while the record was here. A hold or a cancellation stays where it befell. */
  moves: Move[];
}

function stageOf(kind: Tracked, { Status__c }: Move): StageName | undefined {
  const status = knownStatus(Status__c);
  if (kind === 'orders') return orderSteps.find((step) => step === status);
  return status && stageOfSample[status];
}

export function timelineOf(kind: Tracked, shipment: Shipment): Stage[] {
  const { history, status, statusDate, trackingCode } = shipment;
  const moves = history.length > 0 ? history : [{ Status__c: status, StatusDate: statusDate }];
  const wasPartial = moves.some((move) => stageOf(kind, move) === 'Partial Delivery');
  const names: readonly StageName[] =
    kind === 'samples'
      ? sampleStages
      : orderSteps.filter((step) => step !== 'Partial Delivery' || wasPartial);

  let current = 0;
  const places = moves.map((move) => {
    const stage = stageOf(kind, move);
    if (stage) current = names.indexOf(stage);
    return current;
  });
  if (names[current] === 'sent' && trackingCode) current += 1;

  return names.map((name, index) => ({
    name,
    state: index === current ? 'current' : index < current ? 'complete' : 'ahead',
    moves: moves.filter((_, position) => places[position] === index),
  }));
}
