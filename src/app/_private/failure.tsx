'use client';

import { use, type ReactNode } from 'react';
import { sitePath } from '../../features/site-paths';
import { StatusPage } from '../../shell/status-page';
import { PageLocale } from './page-locale';

export default function Failure(): ReactNode {
  const locale = use(PageLocale);
  return (
    <main>
      <StatusPage status={500} locale={locale} homeHref={sitePath('home', locale)} />
    </main>
  );
}
