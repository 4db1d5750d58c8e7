// Monomer's own operations. The routes, their access checks, the site's allow-list and the OpenAPI
// document all come from this table, and from those of a site's modules.
import * as z from 'zod';
import { colleagueOperations } from '../colleagues';
import { formOperations } from '../forms/operations';
import { missingAddressOperations } from '../missing-addresses';
import { previewLinkOperations } from '../preview-links';
import { auditOperations } from '../team/audit';
import { factorOperations } from '../team/factors';
import { peopleOperations } from '../team/people';
import { presenceOperations } from '../team/presence';
import { sessionOperations } from '../team/sessions';
import { signInOperations } from '../team/sign-in';
import {
  identitySchema,
  loginReply,
  loginRequest,
  passwordChange,
  resetRequest,
  setupRequest,
} from './identity';
import type { Operations } from './operation';

export const identityOperations = {
  addFirstUser: {
    route: 'POST /Account/Setup',
    summary: 'Adds the first administrator, with the code that a start printed.',
    access: 'anyone',
    body: setupRequest,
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
    access: 'signedIn',
    admits: ['verify', 'setUp'],
    status: 204,
    serverOnly: true,
  },
  logOutEverywhere: {
    route: 'POST /Account/LogoutEverywhere',
    summary: "Ends all the user's sessions.",
    access: 'signedIn',
    status: 204,
  },
  resetPassword: {
    route: 'POST /Account/ResetPassword',
    summary: "Sets a password with the mailed code, and revokes all the user's tokens.",
    access: 'anyone',
    body: resetRequest,
    refusals: [429],
  },
  changePassword: {
    route: 'POST /Account/ChangePassword',
    summary: "Sets a password, and revokes the user's other tokens.",
    access: 'signedIn',
    needsSession: true,
    body: passwordChange,
    status: 204,
    refusals: [429],
  },
  readContact: {
    route: 'GET /Account/Contact',
    summary: 'The signed-in user.',
    access: 'signedIn',
    admits: ['agent'],
    reply: identitySchema,
  },
  ...signInOperations,
  ...factorOperations,
  ...sessionOperations,
  ...peopleOperations,
  ...auditOperations,
  ...presenceOperations,
  ...previewLinkOperations,
  ...colleagueOperations,
  ...formOperations,
  ...missingAddressOperations,
  describeApi: {
    route: 'GET /openapi.json',
    summary: 'This document.',
    access: 'anyone',
    reply: z.looseObject({}),
    serverOnly: true,
  },
} satisfies Operations;
