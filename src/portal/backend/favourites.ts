import { refusal, type Cms } from 'monomer/backend';
import { z } from 'zod';
import { mostFavourites, type Favourite } from '../contracts/accounts';
import type { PortalHandler } from './services';
import type { PortalSql } from './tables';

export async function favouritesOf(sql: PortalSql, userId: string): Promise<Favourite[]> {
  const rows = await sql
    .selectFrom('favourites')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('key', 'desc')
    .execute();
  return rows.map(({ key, category, entry_id, sku }) => ({
    Id: String(key),
    Category__c: category,
    Contentful_Id__c: entry_id,
    Product__r: sku ? { External_Id__c: sku } : null,
  }));
}

async function skuOf(cms: Cms, id: string): Promise<string | null> {
  const reply = z.object({ product: z.object({ sku: z.string().nullable() }).nullable() });
  const query = 'query ($id: String!) { product(id: $id) { sku } }';
  return (await cms.query(query, { id }, reply)).product?.sku ?? null;
}

export const listFavourites: PortalHandler<'listFavourites'> = ({ user }, { database }) =>
  favouritesOf(database.reader, user.id);

export const addFavourite: PortalHandler<'addFavourite'> = async (call, { database, cms }) => {
  const { Category__c: category, Contentful_Id__c: id } = await call.body();
  const sku = category === 'Products' || category === 'Formulations' ? await skuOf(cms, id) : null;
  return database.write(async (sql) => {
    await sql
      .insertInto('favourites')
      .values({ user_id: call.user.id, entry_id: id, category, sku })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const favourites = await favouritesOf(sql, call.user.id);
    if (favourites.length <= mostFavourites) return favourites;
    const message = `A customer may have ${mostFavourites} favourites.`;
    throw refusal(400, 'TooManyFavorites', message);
  });
};

export const removeFavourite: PortalHandler<'removeFavourite'> = async (call, { database }) => {
  const { Contentful_Id__c: id } = await call.body();
  return database.write(async (sql) => {
    await sql
      .deleteFrom('favourites')
      .where('user_id', '=', call.user.id)
      .where('entry_id', '=', id)
      .execute();
    return favouritesOf(sql, call.user.id);
  });
};
