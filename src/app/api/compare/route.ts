import { answerComparison } from '../../../features/catalogue/answer-comparison';
import { site } from '../../../site';

export function GET(request: Request): Promise<Response> {
  return answerComparison(request, site);
}
