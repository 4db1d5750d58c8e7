import { site } from '../../../site';

export const GET = (request: Request) => site.asset(request);
