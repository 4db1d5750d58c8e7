// The requests that concern a password or a mailed code.
import * as z from 'zod';
import { languages } from './account-terms';
import { email, newPassword, password, requiredLine } from './form-rules';

export const idioma = z.enum(languages).default('pt');
const code = requiredLine();

export const mailRequest = z.object({ email, idioma });
export const mailReply = z.object({
  NotMailed: z.literal(true).optional().describe('The site has no mail server, so no link left.'),
});
export type MailReply = z.infer<typeof mailReply>;

export const confirmationQuery = z.object({ userId: requiredLine(), code });
export const resetRequest = z.object({ email, resetCode: code, newPassword, idioma });
export const setupRequest = z.object({ code, email, name: requiredLine(), password: newPassword });

/** What a link to the Studio leads to: the first user, who has a name to give, or a new password. */
export const linkUse = setupRequest.partial({ name: true });
export type LinkUse = z.infer<typeof linkUse>;

export const passwordChange = z.object({ currentPassword: password, newPassword });
export const deletionRequest = z.object({ currentPassword: password });
