import { answerComparison } from '../../../features/compare/answer';
import { site } from '../../../site';

export function GET(request: Request): Promise<Response> {
  return answerComparison(request, site);
}
