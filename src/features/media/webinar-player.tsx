import { isExternal, safeUrl } from 'monomer/blocks';
import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import LoginPrompt from '../auth/login-prompt.island';
import { fetchWebinarUrl } from '../auth/webinar';
import { webinarFragment } from '../auth/wishes';
import { LoadFailure } from '../controls/states';
import { loadSession, useSession } from '../session/use-session';
import { embedOf } from '../video/embed';
import { mediaMessages } from './messages';
import Player, { type PlayerProps } from './player';

/** Asks the account service for the recording's address, which no page holds. */
export default function WebinarPlayer({ id, ...dialog }: PlayerProps & { id: string }): ReactNode {
  const { locale, onClose } = dialog;
  const { status } = useSession();
  const {
    data: url,
    isValidating,
    mutate,
  } = useSWR(status === 'signed-in' && ['webinar', id, locale], () => fetchWebinarUrl(id, locale), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  if (status === 'loading') return null;
  if (status === 'visitor') {
    const returnTo = location.pathname + location.search + webinarFragment(id);
    return <LoginPrompt {...{ locale, returnTo, onClose }} />;
  }

  const texts = mediaMessages[locale];
  function standIn(): ReactNode {
    if (isValidating) return <p role="status">{texts.loading}</p>;
    if (status === 'failed')
      return <LoadFailure locale={locale} onRetry={() => void loadSession()} />;
    const elsewhere = url && safeUrl(url);
    if (!elsewhere || !isExternal(elsewhere)) {
      return <LoadFailure locale={locale} onRetry={() => void mutate()} />;
    }
    return (
      <ButtonLink href={elsewhere} newTab>
        {texts.openRecording}
      </ButtonLink>
    );
  }
  return (
    <Player embed={embedOf('YouTube', url)} {...dialog}>
      {standIn()}
    </Player>
  );
}
