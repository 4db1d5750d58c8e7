import { z } from 'zod';
import {
  confirmationQuery,
  idioma,
  mailRequest,
} from '../../../portal/contracts/account-passwords';
import { signUpRequests, type SignUp } from '../../../portal/contracts/account-profile';
import type { Language } from '../../../portal/contracts/account-terms';
import type { Sql } from '../database/tables';
import { checked, type Handler, type Services } from './call';
import { issueCode, markConfirmed, ownerOfCode } from './codes';
import { refusal } from './errors';
import { mailReply, mailUser } from './letters';
import type { UserTable } from './tables';
import { accountMails, requireAllowance, spend } from './throttle';
import { findUser, foldedUser, userRow } from './users';

const languageOnly = z.object({ contact: z.object({ PortalLanguage: idioma }) });

async function customerRow({ email, password, contact }: SignUp): Promise<UserTable> {
  const { FirstName, LastName, Company, Cnpj, PortalLanguage, ...details } = contact;
  const { AddressNumber, AddressComplement, AddressDistrict, ...sameNames } = details;
  const profile = {
    ...sameNames,
    MobilePhone: contact.MobilePhone || contact.Phone,
    AddressNumber__c: AddressNumber,
    AddressComplement__c: AddressComplement,
    AddressDistrict__c: AddressDistrict,
  };
  const customer = { email, password, name: FirstName, company: Company, taxId: Cnpj, profile };
  const row = await userRow({ ...customer, role: 'customer' });
  const named = { ...row, first_name: FirstName, last_name: LastName };
  return { ...named, folded: foldedUser(named), language: PortalLanguage };
}

async function askToConfirm(
  sql: Sql,
  services: Services,
  user: UserTable,
  language?: Language,
): Promise<void> {
  const query = { userId: user.id, code: await issueCode(sql, user.id, 'confirmation') };
  await mailUser(sql, services, { letter: 'confirmation', user, language, query });
}

export const signUp: Handler = async (call, services) => {
  const input = await call.json();
  const language = languageOnly.safeParse(input).data?.contact.PortalLanguage ?? 'pt';
  const request = checked(signUpRequests[language], input);
  const limits = accountMails('sign-ups', request.email, call.caller.client);
  await requireAllowance(services.database.reader, limits);
  // The password is hashed for a known address too, so that timing reveals no account.
  const customer = await customerRow(request);
  await services.database.write(async (sql) => {
    await spend(sql, limits);
    const user = await findUser(sql, request.email);
    if (user) return mailUser(sql, services, { letter: 'alreadyRegistered', user });
    await sql.insertInto('users').values(customer).execute();
    return askToConfirm(sql, services, customer);
  });
  return mailReply(services);
};

export const resendConfirmation: Handler = async (call, services) => {
  const { email, idioma: language } = await call.body(mailRequest);
  await services.database.write(async (sql) => {
    await spend(sql, accountMails('confirmations', email, call.caller.client));
    const user = await findUser(sql, email);
    if (user?.confirmed_at === null) await askToConfirm(sql, services, user, language);
  });
  return mailReply(services);
};

export const confirmEmail: Handler = async (call, { database }) => {
  const { userId, code } = call.query(confirmationQuery);
  if ((await ownerOfCode(database.reader, code, 'confirmation')) !== userId) {
    throw refusal(400, 'code', 'The code is wrong or has expired.');
  }
  await database.write((sql) => markConfirmed(sql, userId));
};
