import { serveMedia } from '../../../../features/search/queries/routes';
import { site } from '../../../../site';

export function GET(request: Request): Promise<Response> {
  return serveMedia(request, site);
}
