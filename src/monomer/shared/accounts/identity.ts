// What the identity service takes and gives.
import * as z from 'zod';
import { email, newPassword, password, requiredLine } from './fields';
import { accountLimits } from './limits';

/** A module may add fields to it. */
export const identitySchema = z.object({
  Id: z.string(),
  FirstName: z.string(),
  LastName: z.string(),
  Email: z.string(),
  Role: z.string(),
  LastAccess: z.string().nullable().describe('The login before the latest one.'),
});
export type Identity = z.infer<typeof identitySchema>;

const address = z.string().trim().toLowerCase().min(1).max(accountLimits.emailLength);
const typed = z.string().min(1).max(accountLimits.passwordLength);

export const emailSchema = address.pipe(z.email('Enter a valid email address.'));

export const newPasswordSchema = typed
  .min(8, 'A password needs at least 8 characters.')
  .regex(/\d/, 'A password needs a digit.')
  .regex(/\p{Lu}/u, 'A password needs an uppercase letter.')
  .regex(/[^\p{L}\p{N}]/u, 'A password needs a character that is no letter or digit.');

export const loginRequest = z.object({ email: address, password: typed });
export type Credentials = z.infer<typeof loginRequest>;

export const loginReply = z.object({ accessToken: z.string(), user: identitySchema });
export type Login = z.infer<typeof loginReply>;

export const resetRequest = z.object({
  email,
  resetCode: requiredLine(),
  newPassword,
  idioma: z.string().max(20).optional().describe('The language of a message about the change.'),
});
export const setupRequest = z.object({
  code: requiredLine(),
  email,
  name: requiredLine(),
  password: newPassword,
});

/** What a link to the Studio leads to: the first user, who has a name to give, or a new password. */
export const linkUse = setupRequest.partial({ name: true });
export type LinkUse = z.infer<typeof linkUse>;

export const passwordChange = z.object({ currentPassword: password, newPassword });

/** A signed-in user, as the Studio and next-auth show one. */
export interface CurrentUser {
  id: string;
  email: string;
  name: string;
  role: string;
}
