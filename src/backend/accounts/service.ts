import type { Database } from '../database/database';
import type { Tokens } from '../http/tokens';
import { mailboxDelivery, smtpDelivery } from '../mail/delivery';
import { Outbox } from '../mail/outbox';
import { MailWorker } from '../mail/worker';
import { accountApi } from './api';
import { Cms } from './cms';
import { PassingLimit } from './portal/passing-limit';
import { readAccountSettings, type Variables } from './settings';

export interface AccountOptions {
  dataDir: string;
  runsWorkers: boolean;
  variables: Variables;
  /** The content service of this process. Without it, `variables` name a hosted one. */
  embedded?: { origin: () => string; spaceId: string; tokens: Tokens };
}

export interface AccountService {
  fetch: (request: Request, bindings?: unknown) => Response | Promise<Response>;
  stop(): Promise<void>;
}

export function openAccountService(database: Database, options: AccountOptions): AccountService {
  const settings = readAccountSettings(options.variables);
  const outbox = new Outbox(settings.secret);
  const { smtpUrl, sender } = settings;
  const delivery = smtpUrl ? smtpDelivery(smtpUrl, sender) : mailboxDelivery;
  const worker = options.runsWorkers ? new MailWorker(database, outbox, delivery) : undefined;
  const limits = {
    messages: new PassingLimit('messages', settings.messageLimit),
    events: new PassingLimit('events', 1000),
  };
  return {
    fetch: accountApi({ database, settings, outbox, limits, cms: new Cms(options) }),
    stop: async () => worker?.stop(),
  };
}
