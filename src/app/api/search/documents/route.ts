import { serveDocuments } from '../../../../features/search/queries/routes';

export function GET(request: Request): Promise<Response> {
  return serveDocuments(request);
}
