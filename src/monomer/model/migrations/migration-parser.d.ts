// contentful-migration's own runner speaks HTTPS only. Its parser, which plans the requests, is
// usable anywhere but ships no types.
declare module 'contentful-migration/built/lib/migration-parser.js' {
  import type { MigrationFunction } from 'contentful-migration';

  export interface PlannedRequest {
    method: string;
    url: string;
    headers?: Record<string, string | number>;
    data?: unknown;
  }

  interface Problem {
    message: string;
  }

  /** One call of the DSL, or several that were merged. */
  interface Intent {
    intents?: Intent[];
    toRaw(): { payload: unknown };
  }

  export interface Batch {
    intent: Intent;
    requests: PlannedRequest[];
  }

  interface ParseResult {
    batches: Batch[];
    stepsValidationErrors: Problem[];
    payloadValidationErrors: Problem[];
    getValidationErrors(): Problem[];
    getRuntimeErrors(): Problem[];
  }

  export function createMigrationParser(
    makeRequest: (request: PlannedRequest) => Promise<unknown>,
    config: { spaceId: string; environmentId: string },
  ): (migration: MigrationFunction) => Promise<ParseResult>;
}
