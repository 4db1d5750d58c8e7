import type { Connection } from '../../engine/connection';
import type { Management } from '../../engine/management';
import type { SiteConfig } from '../../engine/site-config';
import type { LockTimes } from './lock';
import type { MigrationFile } from './migration-files';

export interface MigrateOptions {
  management: Management;
  connection: Connection;
  locales: SiteConfig['locales'];
  migrations: readonly MigrationFile[];
  /** Only says what would be done. */
  dryRun?: boolean;
  allowDestructive?: boolean;
  /** Records the first migration without running it, in a space that has its model already. */
  adopt?: boolean;
  /** The ids of entries that transforms leave as they are. */
  skip?: readonly string[];
  lockTimes?: LockTimes;
  report?: (line: string) => void;
}
