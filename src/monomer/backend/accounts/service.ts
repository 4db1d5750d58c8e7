import type { Database } from '../database/database';
import type { Tokens } from '../http/tokens';
import { mailboxDelivery, smtpDelivery } from '../mail/delivery';
import { Outbox } from '../mail/outbox';
import { MailWorker } from '../mail/worker';
import { connectRedis } from '../redis';
import { accountApi } from './api';
import { Cms } from './cms';
import { PassingLimit } from '../../../portal/backend/passing-limit';
import { readAccountSettings, type Variables } from './settings';

export interface AccountOptions {
  runsWorkers: boolean;
  variables: Variables;
  /** The content service of this process. Without it, `variables` name a hosted one. */
  embedded?: {
    origin: () => string;
    /** Needs no connection, so it still answers while the backend drains. */
    fetch: (request: Request) => Response | Promise<Response>;
    spaceId: string;
    tokens: Tokens;
  };
}

export interface AccountService {
  fetch: (request: Request, bindings?: unknown) => Response | Promise<Response>;
  stop(): Promise<void>;
}

export async function openAccountService(
  database: Database,
  options: AccountOptions,
): Promise<AccountService> {
  const settings = readAccountSettings(options.variables);
  const outbox = new Outbox(settings.secret);
  const { smtpUrl, redisUrl, sender, secret } = settings;
  const sharing = redisUrl ? { redis: await connectRedis(redisUrl), secret } : undefined;
  const delivery = smtpUrl ? smtpDelivery(smtpUrl, sender) : mailboxDelivery(settings.isDemo);
  const worker = options.runsWorkers ? new MailWorker(database, outbox, delivery) : undefined;
  const limits = {
    messages: new PassingLimit('messages', settings.messageLimit, sharing),
    events: new PassingLimit('events', 1000, sharing),
  };
  return {
    fetch: accountApi({ database, settings, outbox, limits, cms: new Cms(options) }),
    async stop() {
      await worker?.stop();
      sharing?.redis.disconnect();
    },
  };
}
