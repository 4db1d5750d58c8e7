import { serveEventCalendar } from '../../../../features/media/routes';
import { site } from '../../../../site';

export function GET(request: Request): Promise<Response> {
  return serveEventCalendar(request, site);
}
