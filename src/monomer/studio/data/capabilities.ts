import type { Capabilities } from '../../shared/releases';
import { ApiError, type Api } from './api';

/** A hosted space does not know the question. */
export function capabilitiesOf(api: Api): Promise<Capabilities> {
  return api<Capabilities>('/releases/capabilities').catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.isPassing || error.status === 401) throw error;
    return { releases: false, localePublishing: false };
  });
}
