// `monomer/forms`: the rules that a form and the account API both apply.
export { entryId } from '../shared/accounts/entry-id';
export {
  email,
  fieldProblems,
  newPassword,
  optionalLine,
  optionalText,
  password,
  requiredLine,
  requiredText,
  splitName,
} from '../shared/accounts/fields';
export { accountLimits } from '../shared/accounts/limits';
export { honeypotField } from '../shared/forms/limits';
