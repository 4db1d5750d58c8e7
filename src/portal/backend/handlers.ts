import type { portalOperations } from '../contracts/portal-operations';
import type { Handler } from '../../monomer/backend/accounts/call';
import { accountQueue, assignAccount } from './accounts';
import { attachDocument, readOrderDocument, removeDocument } from './documents';
import { recordEvent } from './events';
import { exportQueue } from './export';
import { markMessage, messageQueue } from './messages';
import { moving } from './moves';
import { enterOrder, listOrders } from './orders';
import { readOverview } from './overview';
import { orderQueue, sampleQueue } from './present';
import { listing, reading } from './queue';
import { listSamples, requestSamples } from './samples';
import { sendMessage } from './send-message';

export const portalHandlers: Record<keyof typeof portalOperations, Handler> = {
  listSamples,
  requestSamples,
  listOrders,
  readOrderDocument,
  sendMessage,
  sendMessageTo: sendMessage,
  recordEvent,
  readOverview,
  sampleQueue: listing(sampleQueue),
  readSample: reading(sampleQueue),
  moveSample: moving('sample', sampleQueue),
  orderQueue: listing(orderQueue),
  enterOrder,
  readOrder: reading(orderQueue),
  moveOrder: moving('order', orderQueue),
  attachDocument,
  removeDocument,
  messageQueue: (call, services) => listing(messageQueue(call, services))(call, services),
  readMessage: (call, services) => reading(messageQueue(call, services))(call, services),
  markMessage,
  accountQueue: listing(accountQueue),
  readAccount: reading(accountQueue),
  assignAccount,
  exportQueue,
};
