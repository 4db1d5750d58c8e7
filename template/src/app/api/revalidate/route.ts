import { site } from '../../../site';

export function POST(request: Request): Promise<Response> {
  return site.webhook(request);
}
