import { siteOrigin } from '../../src/monomer/engine/connection';
import { previewLifetimes, signGrant } from '../../src/monomer/engine/preview/grants';
import { readSettings } from '../lib/settings';

export async function previewUrl(): Promise<void> {
  const secret = readSettings().secret('NEXTAUTH_SECRET');
  const origin = siteOrigin();
  const token = await signGrant({}, previewLifetimes.app, secret);
  console.log(`${origin}/preview/{entry.sys.id}?locale={locale}&token=${token}`);
  console.error('It opens every draft for 90 days. Keep it as you would a password.');
}
