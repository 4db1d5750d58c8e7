import { expect, test } from 'vitest';
import { sampleOrders, sampleRequests } from '../../blocks/sample-records';
import { formatQuantity } from '../../portal/contracts/quantity';
import { detailPath } from './paths';
import { matches, type Filters } from './records';
import { statusGroup, statusName } from './statuses';
import { timelineOf } from './timeline';

function stages(kind: 'samples' | 'orders', statuses: string, trackingCode: string | null = null) {
  const history = statuses.split(',').map((Status__c) => ({ Status__c, StatusDate: '' }));
  const status = history.at(-1)!.Status__c;
  return timelineOf(kind, { id: '', lines: [], status, statusDate: '', history, trackingCode });
}

test.each([
  ['Requested', null, 'Requested'],
  ['Requested,Approved', null, 'preparing'],
  ['Requested,Approved,Working', 'QM1', 'preparing'],
  ['Requested,Approved,On Hold', null, 'preparing'],
  ['Requested,Cancelled', null, 'Requested'],
  ['Requested,Approved,Working,Shipped', null, 'sent'],
  ['Requested,Approved,Working,shipped', 'QM1', 'In Transit'],
  ['Requested,Approved,Working,Shipped,Package Received', 'QM1', 'Delivered'],
])('a sample that went through %s with the code %s is at %s', (statuses, code, expected) => {
  const timeline = stages('samples', statuses, code);
  expect(timeline.find(({ state }) => state === 'current')?.name).toBe(expected);
  expect(timeline.map(({ state }) => state).join()).toMatch(/^(complete,)*current(,ahead)*$/);
  expect(timeline.flatMap(({ moves }) => moves.map((move) => move.Status__c)).join()).toBe(
    statuses,
  );
});

test('an order shows a partial delivery only if it had one', () => {
  const names = (statuses: string) => stages('orders', statuses).map(({ name }) => name);
  expect(names('In Transit,Delivered')).not.toContain('Partial Delivery');
  expect(names('In Transit,Partial Delivery,Delivered')).toContain('Partial Delivery');
});

test('statuses are grouped and translated whatever their case', () => {
  const statuses = [
    'approved',
    'WORKING',
    'Shipped',
    'requested',
    'on hold',
    'Package Received',
    'Lost',
  ];
  expect(statuses.map(statusGroup).join()).toBe(
    'moving,moving,moving,waiting,waiting,delivered,unknown',
  );
  expect([statusName('on hold', 'pt-BR'), statusName('Lost', 'en')]).toEqual([
    'Em espera',
    'Unknown',
  ]);
  expect([formatQuantity(1, 'Piece', 'es'), formatQuantity(2.5, 'Ton', 'pt-BR')]).toEqual([
    '1 Pieza',
    '2,5 Toneladas',
  ]);
});

test('a record is found by its number, any line, its status or its day in São Paulo', () => {
  const finds = (filters: Partial<Filters>, record = sampleRequests[0]!) =>
    matches(record, { term: '', status: '', from: '', to: '', ...filters });
  expect([
    finds({ term: 's-000214' }),
    finds({ term: ' QUIMOGEL ' }),
    finds({ term: 'x-1' }),
  ]).toEqual([true, true, false]);
  expect([finds({ status: 'working' }), finds({ status: 'Requested' })]).toEqual([true, false]);

  const late = { ...sampleOrders[0]!, createdAt: '2026-03-02T01:30:00.000Z' };
  expect(finds({ from: '2026-03-01', to: '2026-03-01' }, late)).toBe(true);
  expect(finds({ from: '2026-03-02', to: '2026-03-09' }, late)).toBe(false);
  expect([finds({ from: '2030-01-01' }), finds({ to: '2001-01-01' })]).toEqual([true, true]);
});

test('a detail page is under /user in the visitor’s language', () => {
  expect(detailPath('orders', 'A&1', 'en')).toBe('/en/user/order?id=A%261');
  for (const link of ['mis-muestras', '/mis-muestras', '/es/user/mis-muestras?x=1']) {
    expect(detailPath('samples', 'S-1', 'es', link)).toBe('/es/user/mis-muestras?id=S-1');
  }
});
