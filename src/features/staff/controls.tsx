'use client';

import { signOut } from 'monomer/auth';
import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import config from '../../site.config';
import { staffMessages } from './messages';
import { languageCookie } from './sections';

const yearSeconds = 365 * 24 * 60 * 60;

function chooseLanguage(code: string): void {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${languageCookie}=${code}; path=/staff; max-age=${yearSeconds}; samesite=lax${secure}`;
  location.reload();
}

export function LanguageChoice({ locale }: { locale: Locale }): ReactNode {
  return (
    <select
      aria-label={staffMessages[locale].language}
      defaultValue={locale}
      onChange={({ target }) => chooseLanguage(target.value)}
    >
      {config.locales.map(({ code, name }) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function LogOut({ locale }: { locale: Locale }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  const logOut = (): Promise<void> => signOut().then(() => location.assign('/staff'));
  return (
    <Button look="quiet" onClick={() => void logOut().catch(() => setFailed(true))}>
      {staffMessages[locale][hasFailed ? 'logOutFailed' : 'logOut']}
    </Button>
  );
}
