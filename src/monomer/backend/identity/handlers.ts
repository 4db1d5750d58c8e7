import { identityOperations } from '../../shared/accounts/identity-operations';
import { inboxHandlers } from '../forms/inbox';
import { receivingHandlers } from '../forms/receiving';
import type { Handlers } from '../modules/call';
import { colleagueHandlers } from './colleagues';
import { addFirstUser } from './first-user';
import { changePassword, resetPassword } from './passwords';
import { previewLinkHandlers } from './preview-links';
import type { IdentityServices } from './services';
import { logIn, logOut, logOutEverywhere } from './sessions';

export const identityHandlers: Handlers<typeof identityOperations, unknown, IdentityServices> = {
  addFirstUser,
  logIn,
  logOut,
  logOutEverywhere,
  resetPassword,
  changePassword,
  readContact: ({ user }, { present }) => present(user),
  ...previewLinkHandlers,
  ...colleagueHandlers,
  ...receivingHandlers,
  ...inboxHandlers,
  describeApi: (_call, { describeApi }) => describeApi(),
};
