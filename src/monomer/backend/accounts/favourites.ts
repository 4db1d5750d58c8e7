import { z } from 'zod';
import { operations } from '../../../portal/contracts/account-operations';
import {
  accountLimits,
  favouriteRequest,
  type Favourite,
} from '../../../portal/contracts/accounts';
import type { Sql } from '../database/tables';
import type { Handler } from './call';
import type { Cms } from './cms';
import { refusal } from './errors';

export async function favouritesOf(sql: Sql, userId: string): Promise<Favourite[]> {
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

export const listFavourites: Handler = ({ user }, { database }) =>
  favouritesOf(database.reader, user.id);

export const addFavourite: Handler = async (call, { database, cms }) => {
  const { Category__c: category, Contentful_Id__c: id } = await call.body(favouriteRequest);
  const sku = category === 'Products' || category === 'Formulations' ? await skuOf(cms, id) : null;
  return database.write(async (sql) => {
    await sql
      .insertInto('favourites')
      .values({ user_id: call.user.id, entry_id: id, category, sku })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const favourites = await favouritesOf(sql, call.user.id);
    if (favourites.length <= accountLimits.favourites) return favourites;
    const message = `A customer may have ${accountLimits.favourites} favourites.`;
    throw refusal(400, 'TooManyFavorites', message);
  });
};

export const removeFavourite: Handler = async (call, { database }) => {
  const { Contentful_Id__c: id } = await call.body(operations.removeFavourite.body);
  return database.write(async (sql) => {
    await sql
      .deleteFrom('favourites')
      .where('user_id', '=', call.user.id)
      .where('entry_id', '=', id)
      .execute();
    return favouritesOf(sql, call.user.id);
  });
};
