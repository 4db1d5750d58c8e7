import { randomUUID } from 'node:crypto';
import { ownerSchema, type Owner } from '../../contracts/accounts';
import { UserError } from '../../contracts/user-error';

export type Variables = Readonly<Record<string, string | undefined>>;

export interface AccountSettings {
  /** Where the links in messages lead. */
  siteUrl: string;
  secret: string;
  smtpUrl: string | undefined;
  sender: { name: string; address: string };
  defaultOwner: Owner;
  postalService: { url: string; key: string | undefined } | undefined;
}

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

/** For a service that runs with no site beside it. */
const processSecret = randomUUID();

function readUrl(variables: Variables, name: string, scheme: string): string | undefined {
  const value = variables[name];
  if (!value || URL.parse(value)?.protocol.startsWith(scheme)) return value || undefined;
  throw new UserError(`${name} must be an address that begins with ${scheme}:// or ${scheme}s://.`);
}

function readSender(value: string): AccountSettings['sender'] {
  const [, name, address] = /^(.+?)\s*<(\S+@\S+)>$/.exec(value.trim()) ?? [];
  if (name && address) return { name, address };
  throw new UserError('MAIL_FROM must look like "Name <address@example.com>".');
}

function readOwner(value: string): Owner {
  try {
    return ownerSchema.strict().parse(JSON.parse(value));
  } catch {
    const fields = Object.keys(salesDesk).join(', ');
    throw new UserError(`DEFAULT_OWNER must be a JSON object with any of: ${fields}.`);
  }
}

export function readAccountSettings(variables: Variables): AccountSettings {
  const postalUrl = readUrl(variables, 'POSTAL_CODE_URL', 'http');
  return {
    siteUrl: readUrl(variables, 'SITE_URL', 'http') ?? 'http://127.0.0.1:3000',
    secret: variables.NEXTAUTH_SECRET || processSecret,
    smtpUrl: readUrl(variables, 'SMTP_URL', 'smtp'),
    sender: readSender(variables.MAIL_FROM || 'Quimora <no-reply@quimora.example>'),
    defaultOwner: variables.DEFAULT_OWNER ? readOwner(variables.DEFAULT_OWNER) : salesDesk,
    postalService: postalUrl ? { url: postalUrl, key: variables.POSTAL_CODE_KEY } : undefined,
  };
}
