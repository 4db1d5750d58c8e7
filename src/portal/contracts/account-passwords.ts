// The requests that concern a password or a mailed code.
import { identityOperations } from 'monomer/accounts';
import { email, password, requiredLine } from 'monomer/forms';
import * as z from 'zod';
import { languages } from './account-terms';
import { returnTo } from './form-rules';

export const idioma = z.enum(languages).default('pt');
const code = requiredLine();

export const mailRequest = z.object({ email, idioma, returnTo });
export const mailReply = z.object({
  NotMailed: z.literal(true).optional().describe('The site has no mail server, so no link left.'),
});
export type MailReply = z.infer<typeof mailReply>;

export const confirmationQuery = z.object({ userId: requiredLine(), code });
export const resetRequest = identityOperations.resetPassword.body.extend({ idioma });

export const deletionRequest = z.object({ currentPassword: password });

export const codeRequest = z.object({ code });
export const codeReply = z.object({ isValid: z.boolean() });

export const emailChangeRequest = z.object({ newEmail: email, currentPassword: password });
