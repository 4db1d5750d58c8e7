import { z } from 'zod';
import { declaredRoles } from '../../src/monomer/backend/identity/roles';
import { addUser } from '../../src/monomer/backend/identity/users';
import { emailSchema, newPasswordSchema } from '../../src/monomer/shared/accounts/identity';
import { accountLimits } from '../../src/monomer/shared/accounts/limits';
import { UserError } from '../../src/monomer/shared/user-error';
import { withStore } from '../lib/accounts';
import { askHidden, generatePassword } from '../lib/passwords';
import { readSettings } from '../lib/settings';

const { lineLength: nameLength } = accountLimits;

const details = z.object({
  email: emailSchema,
  name: z
    .string()
    .trim()
    .min(1, '--name is empty.')
    .max(nameLength, `--name may have ${nameLength} characters.`),
});

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new UserError(result.error.issues.map(({ message }) => message).join(' '));
}

/** Empty when none is given. */
async function chosenPassword(): Promise<string> {
  const { MONOMER_PASSWORD: given = '' } = process.env;
  if (given || !process.stdin.isTTY) return given;
  const typed = await askHidden('Password (leave empty to generate one): ');
  if (typed && typed !== (await askHidden('Repeat it: '))) {
    throw new UserError('The two passwords differ. Nobody was added.');
  }
  return typed;
}

export async function userAdd(options: Record<'email' | 'name' | 'role', string>): Promise<void> {
  const settings = readSettings();
  if (!settings.hasOwnAccounts) {
    throw new UserError('ACCOUNT_API_URL is set, so users are added at that service.');
  }
  const roles = await declaredRoles();
  const role = z.enum(roles, `--role must be one of: ${roles.join(', ')}.`);
  const user = checked(details.extend({ role }), options);
  const chosen = await chosenPassword();
  const password = checked(newPasswordSchema, chosen || generatePassword());
  if (!(await withStore(settings, (database) => addUser(database, { ...user, password })))) {
    throw new UserError(`${user.email} already has an account. Nothing was changed.`);
  }
  console.log(`Added ${user.email} as ${user.role}.`);
  if (!chosen) console.log(`Password, shown only now: ${password}`);
}
