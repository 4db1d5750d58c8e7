import {
  accountMails,
  checked,
  issueCode,
  markConfirmed,
  ownerOfCode,
  refusal,
  requireAllowance,
  spend,
  userRow,
} from 'monomer/backend';
import { z } from 'zod';
import { idioma } from '../contracts/account-passwords';
import { signUpRequests, type SignUp } from '../contracts/account-profile';
import type { Language } from '../contracts/account-terms';
import { roles } from '../contracts/roles';
import { mailReply, mailUser } from './account-letters';
import type { PortalHandler, PortalServices } from './services';
import type { PortalSql, PortalUser } from './tables';
import { profileColumns, userByEmail } from './users';

const languageOnly = z.object({ contact: z.object({ PortalLanguage: idioma }) });

async function customerRow({ email, password, contact }: SignUp): Promise<PortalUser> {
  const { FirstName, LastName, Company, Cnpj, PortalLanguage, ...details } = contact;
  const { AddressNumber, AddressComplement, AddressDistrict, ...sameNames } = details;
  const profile = {
    ...sameNames,
    MobilePhone: contact.MobilePhone || contact.Phone,
    AddressNumber__c: AddressNumber,
    AddressComplement__c: AddressComplement,
    AddressDistrict__c: AddressDistrict,
  };
  const row = await userRow({ email, password, name: FirstName, role: roles.customer });
  const named = { ...row, first_name: FirstName, last_name: LastName };
  const given = { company: Company, taxId: Cnpj, profile, language: PortalLanguage };
  return { ...named, ...profileColumns(named, given) };
}

async function askToConfirm(
  sql: PortalSql,
  services: PortalServices,
  user: PortalUser,
  language?: Language,
): Promise<void> {
  const query = { userId: user.id, code: await issueCode(sql, user.id, 'confirmation') };
  await mailUser(sql, services, { letter: 'confirmation', user, language, query });
}

export const signUp: PortalHandler<'signUp'> = async (call, services) => {
  const input = await call.json();
  const language = languageOnly.safeParse(input).data?.contact.PortalLanguage ?? 'pt';
  const request = checked(signUpRequests[language], input);
  const limits = accountMails('sign-ups', request.email, call.caller.client);
  await requireAllowance(services.database.reader, limits);
  // The password is hashed for a known address too, so that timing reveals no account.
  const customer = await customerRow(request);
  await services.database.write(async (sql) => {
    await spend(sql, limits);
    const user = await userByEmail(sql, request.email);
    if (user) return mailUser(sql, services, { letter: 'alreadyRegistered', user });
    await sql.insertInto('users').values(customer).execute();
    return askToConfirm(sql, services, customer);
  });
  return mailReply(services);
};

export const resendConfirmation: PortalHandler<'resendConfirmation'> = async (call, services) => {
  const { email, idioma: language } = await call.body();
  await services.database.write(async (sql) => {
    await spend(sql, accountMails('confirmations', email, call.caller.client));
    const user = await userByEmail(sql, email);
    if (user?.confirmed_at === null) await askToConfirm(sql, services, user, language);
  });
  return mailReply(services);
};

export const confirmEmail: PortalHandler<'confirmEmail'> = async (call, { database }) => {
  const { userId, code } = call.query();
  if ((await ownerOfCode(database.reader, code, 'confirmation')) !== userId) {
    throw refusal(400, 'code', 'The code is wrong or has expired.');
  }
  await database.write((sql) => markConfirmed(sql, userId));
};

export const forgotPassword: PortalHandler<'forgotPassword'> = async (call, services) => {
  const { email, idioma: language } = await call.body();
  await services.database.write(async (sql) => {
    await spend(sql, accountMails('resets', email, call.caller.client));
    const user = await userByEmail(sql, email);
    if (!user) return;
    const query = { code: await issueCode(sql, user.id, 'reset') };
    await mailUser(sql, services, { letter: 'reset', user, language, query });
  });
  return mailReply(services);
};
