import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { pathOf, type Entity, type FieldAddress } from '../data/entities';

/** Tells the backend which source a translation is right for. It changes no value. */
export async function stateBasis(
  { api, store }: Studio,
  address: FieldAddress,
  source: unknown,
): Promise<void> {
  await store.saveAll();
  const item = store.get(address);
  if (item?.saveState !== 'saved') throw item?.error ?? new ApiError(409);
  const { sys, fields, metadata } = item.entity;
  const translatedFrom = [{ field: address.field, locale: address.locale, source: source ?? null }];
  const body = { fields, metadata, translatedFrom };
  try {
    store.adopt(await api<Entity>(pathOf(address), { method: 'PUT', body, version: sys.version }));
  } catch (error) {
    // The editor has not seen what it would now vouch for.
    if (error instanceof ApiError && error.status === 409)
      await store.load([address], { refresh: true });
    throw error;
  }
}
