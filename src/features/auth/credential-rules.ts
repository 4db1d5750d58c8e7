// What the forms of logins and passwords require. It loads when one is first used.
import { email, newPassword, password } from 'monomer/forms';
import * as z from 'zod';
import { problems } from '../../portal/contracts/form-terms';

export function checkConfirmation(
  values: { password: string; confirmPassword: string },
  context: z.RefinementCtx,
): void {
  if (values.password === values.confirmPassword) return;
  context.addIssue({ code: 'custom', path: ['confirmPassword'], message: problems.passwordMatch });
}

export const loginSchema = z.object({ email, password });

export const resetRequestSchema = z.object({ email });

const repeated = { password: newPassword, confirmPassword: password };

export const resetSchema = z.object({ email, ...repeated }).superRefine(checkConfirmation);

export const changeSchema = z
  .object({ email: z.string(), currentPassword: password, ...repeated })
  .superRefine(checkConfirmation);
