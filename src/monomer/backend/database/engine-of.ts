import type { Engine, StorePlace } from './engine';

export async function engineOf({ dataDir, databaseUrl }: StorePlace): Promise<Engine> {
  return databaseUrl
    ? (await import('./postgres')).postgresEngine(databaseUrl)
    : (await import('./sqlite')).sqliteEngine(dataDir);
}
