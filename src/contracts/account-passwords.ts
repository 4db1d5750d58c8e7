// The requests that concern a password or a mailed code.
import * as z from 'zod';
import { languages } from './account-terms';
import { email, newPassword, password, requiredLine } from './form-rules';

export const idioma = z.enum(languages).default('pt');
const code = requiredLine();

export const mailRequest = z.object({ email, idioma });
export const confirmationQuery = z.object({ userId: requiredLine(), code });
export const resetRequest = z.object({ email, resetCode: code, newPassword, idioma });
export const passwordChange = z.object({ currentPassword: password, newPassword });
export const deletionRequest = z.object({ currentPassword: password });
