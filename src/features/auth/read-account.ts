import { accountReader } from 'monomer/server';
import { operations } from '../../portal/contracts/account-operations';

export const { readAccount, signedInUser } = accountReader(operations);
