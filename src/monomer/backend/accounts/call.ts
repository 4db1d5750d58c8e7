import { z } from 'zod';
import type { Operation } from '../../../portal/contracts/account-operations';
import { accountLimits } from '../../../portal/contracts/accounts';
import { isDeeperThan } from '../../shared/values/json';
import type { Database } from '../database/database';
import { readText, TooLargeError } from '../http/body';
import type { Outbox } from '../mail/outbox';
import type { Cms } from './cms';
import { AccountError, signInFirst } from './errors';
import type { PassingLimit } from '../../../portal/backend/passing-limit';
import type { AccountSettings } from './settings';
import type { UserTable } from './tables';

/** A schema that walks a deeper body could overflow the stack. */
const jsonDepth = 100;

export interface Services {
  database: Database;
  settings: AccountSettings;
  outbox: Outbox;
  cms: Cms;
  limits: Record<'messages' | 'events', PassingLimit>;
}

export interface Caller {
  /** What rate limits count: the client's address, or its network. */
  client: string;
  token: string;
  user: UserTable | undefined;
}

/** What it returns is sent as JSON, unless it is a `Response`. Access has been checked. */
export type Handler = (call: Call, services: Services) => unknown;

/** Errors are listed under the field's own name, however deep it lies. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors: Record<string, string[]> = {};
  for (const { path, message } of result.error.issues) {
    (errors[String(path.at(-1) ?? 'body')] ??= []).push(message);
  }
  throw new AccountError(400, z.prettifyError(result.error), { errors });
}

/** One request to an operation. */
export class Call {
  constructor(
    readonly request: Request,
    private readonly route: { operation: Operation; parameters: Record<string, string> },
    readonly caller: Caller,
  ) {}

  get user(): UserTable {
    if (!this.caller.user) throw signInFirst();
    return this.caller.user;
  }

  get bodyBytes(): number {
    return this.route.operation.bodyBytes ?? accountLimits.requestBytes;
  }

  parameter(name: string): string {
    return this.route.parameters[name] ?? '';
  }

  query<Value>(schema: z.ZodType<Value>): Value {
    return checked(schema, Object.fromEntries(new URL(this.request.url).searchParams));
  }

  async body<Value>(schema: z.ZodType<Value>): Promise<Value> {
    return checked(schema, await this.json());
  }

  async json(): Promise<unknown> {
    try {
      const body: unknown = JSON.parse(await readText(this.request, this.bodyBytes));
      if (!isDeeperThan(jsonDepth, body)) return body;
    } catch (error) {
      if (error instanceof TooLargeError) throw error;
      throw new AccountError(400, 'The body must be JSON.');
    }
    throw new AccountError(400, `JSON may be nested ${jsonDepth} deep.`);
  }
}
