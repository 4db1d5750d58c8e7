import { identityOperations } from '../../shared/accounts/identity-operations';
import { auditHandlers } from '../audit/reading';
import { inboxHandlers } from '../forms/inbox';
import { receivingHandlers } from '../forms/receiving';
import type { Handlers } from '../modules/call';
import { colleagueHandlers } from './colleagues';
import { factorHandlers } from './factors/handlers';
import { addFirstUser } from './first-user';
import { missingAddressHandlers } from './missing-addresses';
import { accessHandlers } from './own-access';
import { changePassword, resetPassword } from './passwords';
import { previewLinkHandlers } from './preview-links';
import type { IdentityServices } from './services';
import { logIn, logOut, logOutEverywhere } from './sessions';
import { signInHandlers } from './sign-in';
import { peopleHandlers } from './team/handlers';
import { presenceHandlers } from './team/presence';

export const identityHandlers: Handlers<typeof identityOperations, unknown, IdentityServices> = {
  addFirstUser,
  logIn,
  logOut,
  logOutEverywhere,
  resetPassword,
  changePassword,
  readContact: ({ user, caller: { access } }, { present }) => ({
    ...present(user),
    ...(access?.kind === 'agent' && { Agent: { id: access.id, name: access.name } }),
  }),
  ...signInHandlers,
  ...factorHandlers,
  ...accessHandlers,
  ...peopleHandlers,
  ...auditHandlers,
  ...presenceHandlers,
  ...previewLinkHandlers,
  ...colleagueHandlers,
  ...receivingHandlers,
  ...inboxHandlers,
  ...missingAddressHandlers,
  describeApi: (_call, { describeApi }) => describeApi(),
};
