import { readUrl, type AccountSettings } from 'monomer/backend';
import { UserError } from 'monomer/shared';
import { z } from 'zod';
import { ownerSchema, type Owner } from '../contracts/accounts';
import { contactCategories, type ContactCategory } from '../contracts/portal-terms';

export interface PortalSettings extends AccountSettings {
  defaultOwner: Owner;
  postalService: { url: string; key: string | undefined } | undefined;
  eventService: { url: string; key: string | undefined } | undefined;
  /** Who is told of a category's messages. */
  recipients(category: ContactCategory): string[];
  /** The addresses of the staff who may read whistleblowing reports, in lower case. */
  reportReaders: string[];
  /** From one client in 15 minutes. */
  messageLimit: number;
}

/** The demo's seller. Outside it, an account has none until one is assigned or configured. */
const salesDesk: Owner = {
  CommunityNickname: 'Helena Prado',
  CompanyName: 'Quimora',
  Email: 'helena.prado@quimora.example',
  Phone: '+55 19 5550-0142',
  Street: 'Avenida das Sibipirunas, 1200',
  PostalCode: '13086-902',
  City: 'Campinas',
  Country: 'Brazil',
  Call_Center_Phone__c: '+55 19 5550-0100',
  Call_Center_Email__c: 'atendimento@quimora.example',
};

function readOwner(value: string): Owner {
  try {
    return ownerSchema.strict().parse(JSON.parse(value));
  } catch {
    const fields = Object.keys(salesDesk).join(', ');
    throw new UserError(`DEFAULT_OWNER must be a JSON object with any of: ${fields}.`);
  }
}

const addresses = z.union([z.email().transform((address) => [address]), z.array(z.email())]);
const recipientsSchema = z.partialRecord(z.enum([...contactCategories, 'default']), addresses);

function readRecipients(
  value: string,
  owner: Owner,
): Pick<PortalSettings, 'recipients' | 'reportReaders'> {
  const desk = [owner.Call_Center_Email__c || owner.Email].filter(Boolean);
  try {
    const recipients = recipientsSchema.parse(JSON.parse(value));
    // A report may be about whoever gets the other messages, so it has no default.
    const { Denuncias: named = [] } = recipients;
    return {
      recipients: (category) =>
        category === 'Denuncias' ? named : (recipients[category] ?? recipients.default ?? desk),
      reportReaders: named.map((address) => address.toLowerCase()),
    };
  } catch {
    throw new UserError(
      'CONTACT_RECIPIENTS must be a JSON object that gives an address, or a list of them, ' +
        `for any of: ${contactCategories.join(', ')}, default.`,
    );
  }
}

function readMessageLimit(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new UserError('CONTACT_LIMIT must be a whole number above 0.');
}

export function readPortalSettings(settings: AccountSettings): PortalSettings {
  const { variables, isDemo } = settings;
  const postalUrl = readUrl(variables, 'POSTAL_CODE_URL', 'http');
  const eventsUrl = readUrl(variables, 'EVENTS_URL', 'http');
  const owner = variables.DEFAULT_OWNER;
  const defaultOwner = isDemo && !owner ? salesDesk : readOwner(owner || '{}');
  return {
    ...settings,
    defaultOwner,
    ...readRecipients(variables.CONTACT_RECIPIENTS || '{}', defaultOwner),
    messageLimit: readMessageLimit(variables.CONTACT_LIMIT || '20'),
    eventService: eventsUrl ? { url: eventsUrl, key: variables.EVENTS_KEY } : undefined,
    postalService: postalUrl ? { url: postalUrl, key: variables.POSTAL_CODE_KEY } : undefined,
  };
}
