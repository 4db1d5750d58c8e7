import { site } from '../../site';

export function GET(request: Request): Promise<Response> {
  return site.sitemap(request);
}
