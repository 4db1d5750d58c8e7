import { identityOperations } from 'monomer/accounts';
import type { Handlers } from 'monomer/backend';
import { statusNames, unitNames } from '../contracts/account-constants';
import { operations } from '../contracts/account-operations';
import { accountQueue, assignAccount } from './accounts';
import { answerMessage } from './answer-message';
import { changeContact, changeDetails } from './contact';
import { countries } from './countries';
import { attachDocument, readOrderDocument, removeDocument } from './documents';
import { changeEmail, confirmEmailChange } from './email-change';
import { recordEvent } from './events';
import { exportQueue } from './export';
import { addFavourite, listFavourites, removeFavourite } from './favourites';
import { listMail } from './mailbox';
import { markMessage, messageQueue } from './messages';
import { moving } from './moves';
import { correctOrder, enterOrder, listOrders } from './orders';
import { readOverview } from './overview';
import { deleteAccount, exportData } from './personal-data';
import { postalCode } from './postal-codes';
import { orderQueue, sampleQueue } from './present';
import { download, listFiles, webinar } from './protected-content';
import { listing, reading } from './queue';
import { listSamples, requestSamples } from './samples';
import { sendMessage } from './send-message';
import type { PortalServices } from './services';
import {
  checkResetCode,
  confirmEmail,
  forgotPassword,
  resendConfirmation,
  signUp,
} from './sign-up';
import type { PortalTables } from './tables';

type Own = Omit<typeof operations, keyof typeof identityOperations>;

export const handlers: Handlers<Own, PortalTables, PortalServices> = {
  signUp,
  confirmEmail,
  resendConfirmation,
  forgotPassword,
  checkResetCode,
  changeContact,
  changeDetails,
  changeEmail,
  confirmEmailChange,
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
  listMail,
  listSamples,
  requestSamples,
  listOrders,
  readOrderDocument,
  sendMessage,
  sendMessageTo: (call, services) => sendMessage(call, services, call.parameter('category')),
  recordEvent,
  readOverview,
  sampleQueue: listing(sampleQueue),
  readSample: reading(sampleQueue),
  moveSample: moving('sample', sampleQueue),
  orderQueue: listing(orderQueue),
  enterOrder,
  readOrder: reading(orderQueue),
  moveOrder: moving('order', orderQueue),
  correctOrder,
  attachDocument,
  removeDocument,
  messageQueue: (call, services) => listing(messageQueue(call, services))(call, services),
  readMessage: (call, services) => reading(messageQueue(call, services))(call, services),
  markMessage,
  answerMessage,
  accountQueue: listing(accountQueue),
  readAccount: reading(accountQueue),
  assignAccount,
  exportQueue,
};
