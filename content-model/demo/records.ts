// What the portal and the back office hold on the demo's first day.
import type { DemoRecords } from 'monomer/config';
import { drawPdf } from '../../src/features/artwork/pdf';
import {
  seedRecords,
  settleMessages,
  type PastRecords,
  type PastShipment,
} from '../../src/portal/backend/seed';
import {
  orderSteps,
  sampleSteps,
  type Status,
  type Unit,
} from '../../src/portal/contracts/portal-terms';
import { roles } from '../../src/portal/contracts/roles';
import type { Line } from '../../src/portal/contracts/samples';
import { ranges } from './catalogue';
import type { Ingredient } from './catalogue/ingredient';
import { pastMessages } from './record-messages';

const { b3, b5, babassu, cab, cct, glycerin, ha, sq, xanthan, zinc } = ranges;
const aurora = 'customer@quimora.example';
const andina = 'valentina.rios@botanica-andina.example';
const harbour = 'owen.clarke@harbour-labs.example';

function line({ sku, name }: Ingredient, quantity: number, unit: Unit = 'Unit'): Line {
  return {
    Product__r: { External_Id__c: sku, Name: name },
    Quantity__c: quantity,
    Quantity_Type__c: unit,
  };
}

function stepsTo(steps: readonly Status[], last: Status): Status[] {
  return steps.slice(1, steps.indexOf(last) + 1).filter((step) => step !== 'Partial Delivery');
}

function sample(email: string, daysAgo: number, last: Status, ...lines: Line[]): PastShipment {
  const isAside = last === 'On Hold' || last === 'Cancelled';
  const moves: Status[] = isAside ? ['Approved', last] : stepsTo(sampleSteps, last);
  const trackingCode = `QM${481_207_300 + Math.round(daysAgo * 911)}BR`;
  return { kind: 'sample', email, daysAgo, lines, moves, trackingCode };
}

function order(email: string, daysAgo: number, last: Status, ...lines: Line[]): PastShipment {
  const moves = stepsTo(orderSteps, last);
  const draw = (number: string): Promise<Uint8Array> =>
    drawPdf(`Nota fiscal do pedido ${number}`, [
      ...lines.map(({ Product__r, Quantity__c }) => `${Product__r.Name}: ${Quantity__c} kg`),
      'Documento de demonstração, sem valor fiscal.',
    ]);
  const document = moves.includes('Invoiced') ? { name: 'Nota fiscal.pdf', draw } : undefined;
  return { ...sample(email, daysAgo, last, ...lines), kind: 'order', moves, document };
}

const records: PastRecords = {
  handledBy: 'staff@quimora.example',
  customers: [
    {
      email: andina,
      name: 'Valentina Ríos',
      company: 'Botánica Andina',
      language: 'es',
      profile: {
        MobilePhone: '+573015550117',
        MailingStreet: 'Carrera 43A',
        AddressNumber__c: '18-95',
        MailingCity: 'Medellín',
        MailingState: 'Antioquia',
        MailingPostalCode: '050021',
        MailingCountry: 'Colombia',
      },
    },
    {
      email: harbour,
      name: 'Owen Clarke',
      company: 'Harbour Labs',
      language: 'en',
      profile: {
        MobilePhone: '+12075550134',
        MailingStreet: 'Wharf Street',
        AddressNumber__c: '62',
        MailingCity: 'Portland',
        MailingState: 'Maine',
        MailingPostalCode: '04101',
        MailingCountry: 'United States',
      },
    },
  ],
  shipments: [
    sample(aurora, 41.2, 'Package Received', line(b3, 2), line(sq, 1)),
    sample(aurora, 23.1, 'Cancelled', line(cab, 1, 'Kilo')),
    sample(aurora, 12.3, 'On Hold', line(zinc, 2)),
    sample(aurora, 6.2, 'Shipped', line(ha, 1), line(b5, 3)),
    sample(aurora, 3.1, 'Working', line(cct, 1, 'Kilo')),
    sample(aurora, 0.9, 'Requested', line(babassu, 2), line(xanthan, 1)),
    sample(andina, 33.4, 'Package Received', line(b3, 1), line(ha, 2), line(babassu, 1)),
    sample(andina, 2.2, 'Approved', line(sq, 3), line(b3, 2)),
    sample(harbour, 18.8, 'Package Received', line(ha, 1), line(sq, 2), line(b3, 1)),
    sample(harbour, 0.2, 'Requested', line(b3, 3), line(zinc, 1)),
    order(aurora, 30.2, 'Delivered', line(b3, 50, 'Kilo'), line(glycerin, 400, 'Kilo')),
    order(aurora, 9.1, 'In Transit', line(sq, 120, 'Kilo'), line(cct, 190, 'Kilo')),
    order(aurora, 4.3, 'In Production', line(b3, 75, 'Kilo')),
    order(aurora, 1.1, 'Under Analysis', line(b5, 25, 'Kilo'), line(xanthan, 25, 'Kilo')),
    order(andina, 5.2, 'Invoiced', line(babassu, 180, 'Kilo')),
  ],
  messages: pastMessages,
};

export const demoRecords: DemoRecords = {
  emails: records.customers.map(({ email }) => email),
  formerEmails: Object.values(roles).map((role) => `${role}@quimora.example`),
  recognise: (database) => settleMessages(database, records),
  add: (database) => seedRecords(database, records),
};
