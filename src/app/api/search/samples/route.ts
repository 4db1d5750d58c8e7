import { serveSampleProducts } from '../../../../features/requests/serve-products';
import { site } from '../../../../site';

export function GET(request: Request): Promise<Response> {
  return serveSampleProducts(request, site);
}
