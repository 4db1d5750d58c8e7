import { serveProducts } from '../../../../features/search/queries/routes';

export function GET(request: Request): Promise<Response> {
  return serveProducts(request);
}
