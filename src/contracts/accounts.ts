import { z } from 'zod';

export const accountLimits = {
  requestBytes: 16 * 1024,
  emailLength: 254,
  passwordLength: 256,
  nameLength: 120,
  tokenSeconds: 7 * 24 * 60 * 60,
  failedLogins: 10,
  failedLoginSeconds: 15 * 60,
} as const;

export const roles = ['customer', 'editor', 'staff'] as const;
export type Role = (typeof roles)[number];

export const userSchema = z.object({
  Id: z.string(),
  FirstName: z.string(),
  LastName: z.string(),
  Email: z.string(),
  Role: z.enum(roles),
  LastAccess: z.string().nullable(),
});
export type User = z.infer<typeof userSchema>;

const address = z.string().trim().toLowerCase().min(1).max(accountLimits.emailLength);
const password = z.string().min(1).max(accountLimits.passwordLength);

export const emailSchema = address.pipe(z.email('Enter a valid email address.'));

export const newPasswordSchema = password
  .min(8, 'A password needs at least 8 characters.')
  .regex(/\d/, 'A password needs a digit.')
  .regex(/\p{Lu}/u, 'A password needs an uppercase letter.')
  .regex(/[^\p{L}\p{N}]/u, 'A password needs a character that is no letter or digit.');

export const loginRequest = z.object({ email: address, password });
export type Credentials = z.infer<typeof loginRequest>;

export const loginReply = z.object({ accessToken: z.string(), user: userSchema });
export type Login = z.infer<typeof loginReply>;
