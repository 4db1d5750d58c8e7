import { Download } from 'lucide-react';
import { buttonClass } from 'monomer/ui';
import type { MouseEvent, ReactNode } from 'react';
import { useSignInAgain } from '../../features/auth/use-sign-in-again';
import { callAccount } from '../../features/session/call-account';
import type { TrackedRecord } from '../../features/tracking/records';
import type { Locale } from '../../messages';

type Props = TrackedRecord['documents'][number] & { number: string; locale: Locale };

export function OrderDocument({ name, bytes, href, number, locale }: Props): ReactNode {
  const { asUser, signInDialog } = useSignInAgain(locale);

  /** A browser says nothing of a download that is refused, so the session is tried first. */
  async function download(event: MouseEvent): Promise<void> {
    event.preventDefault();
    const outcome = await asUser(() =>
      callAccount('GET /Account/Order', { query: { id: number } }),
    );
    if (outcome.ok) location.assign(href);
    // The page then says what is wrong.
    else location.reload();
  }

  return (
    <>
      <a href={href} className={buttonClass('secondary')} onClick={(event) => void download(event)}>
        {name} · {Math.ceil(bytes / 1000).toLocaleString(locale)} kB
        <Download />
      </a>
      {signInDialog}
    </>
  );
}
