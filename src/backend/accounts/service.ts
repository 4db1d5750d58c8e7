import type { Database } from '../database/database';
import type { Tokens } from '../http/tokens';
import { accountApi } from './api';

export interface AccountOptions {
  dataDir: string;
  runsWorkers: boolean;
  variables: Readonly<Record<string, string | undefined>>;
  /** The content service of this process. Without it, `variables` name a hosted one. */
  embedded?: { origin: () => string; spaceId: string; tokens: Tokens };
}

export interface AccountService {
  fetch: (request: Request, bindings?: unknown) => Response | Promise<Response>;
  stop(): Promise<void>;
}

export function openAccountService(database: Database, _options: AccountOptions): AccountService {
  return { fetch: accountApi(database), stop: () => Promise.resolve() };
}
