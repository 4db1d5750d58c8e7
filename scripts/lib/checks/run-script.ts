import { execFile } from 'node:child_process';

/** Runs Node. It gives what that printed if it failed, and otherwise nothing. */
export function failureOf(...parameters: string[]): Promise<string[]> {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  return new Promise((resolve) => {
    execFile(process.execPath, parameters, { env, maxBuffer: Infinity }, (error, out, err) =>
      resolve(error ? [(out + err).trim() || error.message] : []),
    );
  });
}
