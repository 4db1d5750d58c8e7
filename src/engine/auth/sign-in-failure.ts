export type SignInFailure =
  { reason: 'invalid' | 'unavailable' } | { reason: 'throttled'; seconds: number };

/** next-auth carries a failure to the browser as one string. */
export function encodeFailure(failure: SignInFailure): string {
  return failure.reason === 'throttled' ? `throttled-${failure.seconds}` : failure.reason;
}

export function decodeFailure(code: string): SignInFailure {
  const [reason, seconds] = code.split('-');
  if (reason === 'throttled') return { reason, seconds: Number(seconds) };
  return { reason: reason === 'invalid' ? reason : 'unavailable' };
}
