import { site } from '../../../site';

export const dynamic = 'force-dynamic';

export function GET(): Promise<Response> {
  return site.health();
}
