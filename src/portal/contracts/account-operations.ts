// The account API, operation by operation. The service's routes and access checks, the site's
// allow-list and the OpenAPI document all come from this table.
import { previewLinkOperations } from 'monomer/shared';
import * as z from 'zod';
import * as lookups from './account-lookups';
import * as passwords from './account-passwords';
import { contactChanges, signUpRequests } from './account-profile';
import { listQuery, mailList } from './account-staff';
import {
  favouriteRequest,
  favouriteSchema,
  loginReply,
  loginRequest,
  roles,
  userSchema,
  type Role,
} from './accounts';
import { portalOperations } from './portal-operations';

export interface Operation {
  /** The method and the path, with parameters in braces. */
  route: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} /${string}`;
  summary: string;
  /** `optional` serves anyone, and knows the user if there is one. */
  access: 'anyone' | 'optional' | readonly Role[];
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a form with one file. */
  takesFile?: true;
  /** Sent again with its `Idempotency-Key`, it changes nothing more. */
  isIdempotent?: true;
  /** The most that the body may have, if not the usual limit. */
  bodyBytes?: number;
  reply?: z.ZodType | 'file';
  /** Of a success, if not 200. */
  status?: 201 | 204;
  /** Beyond those that follow from the access and the input. */
  refusals?: readonly number[];
  /** The site does not forward it for browsers. */
  serverOnly?: true;
}

const customer = ['customer'] as const;
const favourites = z.array(favouriteSchema);

export const operations = {
  signUp: {
    route: 'POST /Account/SignUp',
    summary: 'Registers a customer. A known address gets the same answer, and its owner a message.',
    access: 'anyone',
    body: signUpRequests.pt,
    reply: passwords.mailReply,
    refusals: [429],
  },
  confirmEmail: {
    route: 'POST /Account/ConfirmEmail',
    summary: 'Confirms an address with the mailed code, also when repeated.',
    access: 'anyone',
    query: passwords.confirmationQuery,
  },
  resendConfirmation: {
    route: 'POST /Account/ResendConfirmation',
    summary: 'Mails a new code, if the address awaits confirmation.',
    access: 'anyone',
    body: passwords.mailRequest,
    reply: passwords.mailReply,
    refusals: [429],
  },
  addFirstUser: {
    route: 'POST /Account/Setup',
    summary: 'Adds the first editor, with the code that a start printed.',
    access: 'anyone',
    body: passwords.setupRequest,
    status: 204,
    refusals: [409],
    serverOnly: true,
  },
  logIn: {
    route: 'POST /Account/Login',
    summary: 'Gives a token for seven days. 403 has errors.EmailNotConfirmed.',
    access: 'anyone',
    body: loginRequest,
    reply: loginReply,
    refusals: [401, 403, 429],
    serverOnly: true,
  },
  logOut: {
    route: 'POST /Account/Logout',
    summary: 'Revokes this token.',
    access: roles,
    status: 204,
    serverOnly: true,
  },
  logOutEverywhere: {
    route: 'POST /Account/LogoutEverywhere',
    summary: "Revokes all the user's tokens.",
    access: roles,
    status: 204,
  },
  forgotPassword: {
    route: 'POST /Account/ForgotPassword',
    summary: 'Mails a reset code, if the address has an account.',
    access: 'anyone',
    body: passwords.mailRequest,
    reply: passwords.mailReply,
    refusals: [429],
  },
  resetPassword: {
    route: 'POST /Account/ResetPassword',
    summary: "Sets a password with the mailed code, and revokes all the user's tokens.",
    access: 'anyone',
    body: passwords.resetRequest,
    refusals: [429],
  },
  changePassword: {
    route: 'POST /Account/ChangePassword',
    summary: "Sets a password, and revokes the user's other tokens.",
    access: roles,
    body: passwords.passwordChange,
    status: 204,
    refusals: [429],
  },
  readContact: {
    route: 'GET /Account/Contact',
    summary: 'The signed-in user.',
    access: roles,
    reply: userSchema,
  },
  changeContact: {
    route: 'PATCH /Account/Contact',
    summary: 'Changes these fields, and ignores any other.',
    access: customer,
    body: contactChanges.pt,
    reply: userSchema,
  },
  exportData: {
    route: 'GET /Account/Export',
    summary: 'All that is held about the customer, as a JSON file.',
    access: customer,
    reply: 'file',
  },
  deleteAccount: {
    route: 'POST /Account/Delete',
    summary: 'Erases the customer. Samples and orders stay, under the company alone.',
    access: customer,
    body: passwords.deletionRequest,
    status: 204,
    refusals: [429],
  },
  listFavourites: {
    route: 'GET /Account/Favorite',
    summary: "The customer's favourites, newest first.",
    access: customer,
    reply: favourites,
  },
  addFavourite: {
    route: 'PATCH /Account/Favorite',
    summary: 'Adds a favourite, unless it is there.',
    access: customer,
    body: favouriteRequest,
    reply: favourites,
  },
  removeFavourite: {
    route: 'DELETE /Account/Favorite',
    summary: 'Removes a favourite, if it is there.',
    access: customer,
    body: favouriteRequest.partial({ Category__c: true }),
    reply: favourites,
  },
  listFiles: {
    route: 'GET /Account/Document/{entryId}',
    summary: "A document's files in a language.",
    access: roles,
    query: lookups.languageQuery,
    reply: lookups.documentFiles,
  },
  download: {
    route: 'GET /Account/Download/{assetId}',
    summary: 'A file of a published document.',
    access: roles,
    query: lookups.downloadQuery,
    reply: 'file',
  },
  webinar: {
    route: 'GET /Account/Webinar/{entryId}',
    summary: "The address of a webinar's video.",
    access: roles,
    query: lookups.languageQuery,
    reply: z.object({ url: z.string() }),
  },
  constants: {
    route: 'GET /Constants',
    summary: 'The names of units and statuses.',
    access: 'anyone',
    reply: lookups.constantsReply,
  },
  countries: {
    route: 'GET /Countries',
    summary: 'Countries and their states.',
    access: 'anyone',
    reply: z.array(lookups.countrySchema),
  },
  postalCode: {
    route: 'GET /PostalCode',
    summary: 'Addresses that have a postal code. There may be none.',
    access: 'anyone',
    query: lookups.postalQuery,
    reply: z.array(lookups.addressSuggestion),
    refusals: [429],
  },
  listMail: {
    route: 'GET /Staff/Mail',
    summary: 'The outbox, newest first.',
    access: ['staff'],
    query: listQuery,
    reply: mailList,
  },
  ...portalOperations,
  ...previewLinkOperations,
  describeApi: {
    route: 'GET /openapi.json',
    summary: 'This document.',
    access: 'anyone',
    reply: z.looseObject({}),
    serverOnly: true,
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof operations;
