import { statusNames, unitNames } from '../../../portal/contracts/account-constants';
import type { OperationName } from '../../../portal/contracts/account-operations';
import { listQuery } from '../../../portal/contracts/account-staff';
import type { Handler } from './call';
import { changeContact } from './contact';
import { countries } from './countries';
import { addFavourite, listFavourites, removeFavourite } from './favourites';
import { addFirstUser } from './first-user';
import { openApiDocument } from './openapi';
import { changePassword, forgotPassword, resetPassword } from './passwords';
import { deleteAccount, exportData } from './personal-data';
import { portalHandlers } from '../../../portal/backend/handlers';
import { postalCode } from './postal-codes';
import { previewLinkHandlers } from './preview-links';
import { download, listFiles, webinar } from './protected-content';
import { logIn, logOut, logOutEverywhere } from './sessions';
import { confirmEmail, resendConfirmation, signUp } from './sign-up';
import { presentUser } from './users';

export const handlers: Record<OperationName, Handler> = {
  signUp,
  confirmEmail,
  resendConfirmation,
  addFirstUser,
  logIn,
  logOut,
  logOutEverywhere,
  forgotPassword,
  resetPassword,
  changePassword,
  readContact: ({ user }, { settings }) => presentUser(user, settings),
  changeContact,
  exportData,
  deleteAccount,
  listFavourites,
  addFavourite,
  removeFavourite,
  listFiles,
  download,
  webinar,
  constants: () => ({ SampleQty: unitNames, OrderStatus: statusNames }),
  countries,
  postalCode,
  listMail: (call, { outbox, database }) => outbox.list(database.reader, call.query(listQuery)),
  ...portalHandlers,
  ...previewLinkHandlers,
  describeApi: openApiDocument,
};
