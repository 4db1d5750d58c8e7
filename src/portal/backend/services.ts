import type { Call, Handler, Services } from 'monomer/backend';
import { operations } from '../contracts/account-operations';
import { PassingLimit } from './passing-limit';
import { readPortalSettings, type PortalSettings } from './settings';
import type { PortalTables } from './tables';

export interface PortalServices extends Services<PortalTables> {
  settings: PortalSettings;
  limits: Record<'messages' | 'events', PassingLimit>;
}

type Table = typeof operations;

/** A call to any one of these operations. */
export type PortalCall<Name extends keyof Table> = Call<Table[Name], PortalTables>;

export type PortalHandler<Name extends keyof Table> = Handler<
  Table[Name],
  PortalTables,
  PortalServices
>;

export function openPortal(services: Services<PortalTables>): PortalServices {
  const settings = readPortalSettings(services.settings);
  const sharing = services.redis && { redis: services.redis, secret: settings.secret };
  const limits = {
    messages: new PassingLimit('messages', settings.messageLimit, sharing),
    events: new PassingLimit('events', 1000, sharing),
  };
  return { ...services, settings, limits };
}
