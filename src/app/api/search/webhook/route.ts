import { receiveChange } from '../../../../features/search/indexer/webhook';

export function POST(request: Request): Promise<Response> {
  return receiveChange(request);
}
