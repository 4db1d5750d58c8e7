'use client';

import { CircleAlert, LoaderCircle, LockKeyhole, MailCheck } from 'lucide-react';
import { ButtonLink, lookClass, ReloadButton } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { loginPath } from '../../features/auth/paths';
import { useOnwardPath } from '../../features/auth/onward-link';
import { callAccount } from '../../features/session/call-account';
import { loadSession, setSessionUser } from '../../features/session/use-session';
import { sitePath } from '../../features/site-paths';
import type { Locale } from '../../messages';
import styles from './auth-form.module.css';
import { confirmationMessages } from './confirmation-messages';

const icons = {
  waiting: <LoaderCircle />,
  confirmed: <MailCheck />,
  failed: <CircleAlert />,
  unavailable: <CircleAlert />,
  changed: <MailCheck />,
  signedOut: <LockKeyhole />,
  taken: <CircleAlert />,
  changeFailed: <CircleAlert />,
};
type State = keyof typeof icons;

async function confirmChange(code: string): Promise<State> {
  if ((await loadSession()).status === 'visitor') return 'signedOut';
  const outcome = await callAccount('POST /Account/ConfirmEmailChange', { body: { code } });
  if (outcome.ok) {
    setSessionUser(outcome.data);
    return 'changed';
  }
  if (outcome.status === 401 || outcome.status === 403) return 'signedOut';
  if (outcome.status === 409) return 'taken';
  return outcome.status === 400 ? 'changeFailed' : 'unavailable';
}

async function confirm(): Promise<State> {
  const { userId, code, change } = Object.fromEntries(new URLSearchParams(location.search));
  if (change && code) return confirmChange(code);
  if (!userId || !code) return 'failed';
  const query = { userId, code };
  const outcome = await callAccount('POST /Account/ConfirmEmail', { query });
  if (outcome.ok) return 'confirmed';
  return outcome.status === 400 ? 'failed' : 'unavailable';
}

interface Props {
  locale: Locale;
  lead: boolean;
  isSample: boolean;
  children: ReactNode;
}

export default function Confirmation({ locale, lead, isSample, children }: Props): ReactNode {
  const [state, setState] = useState<State>(isSample ? 'confirmed' : 'waiting');
  useEffect(() => {
    if (!isSample) void confirm().then(setState);
  }, [isSample]);

  const texts = confirmationMessages[locale];
  const [title, text] = texts[state];
  const Title = lead ? 'h1' : 'h2';
  const login = useOnwardPath('login', locale);

  function nextStep(): [label: string, href: string] {
    if (state === 'confirmed') return [texts.login, login];
    if (state === 'signedOut') {
      return [texts.login, loginPath(locale, location.pathname + location.search)];
    }
    const page = ['changed', 'taken', 'changeFailed'].includes(state) ? 'myAccount' : 'home';
    return [texts[page], sitePath(page, locale)];
  }
  const [label, href] = nextStep();
  return (
    <div role="status" className={styles.confirmation} data-state={state}>
      {icons[state]}
      {children}
      <Title className={lookClass('title')}>{title}</Title>
      <p className={lookClass('lead')}>{text}</p>
      {state === 'unavailable' && <ReloadButton>{texts.retry}</ReloadButton>}
      {state !== 'waiting' && <ButtonLink href={href}>{label}</ButtonLink>}
    </div>
  );
}
