'use client';

import { StatusPage } from 'monomer/ui';
import { use, type ReactNode } from 'react';
import config from '../../site.config';
import { PageLocale } from './page-locale';

export default function Failure(): ReactNode {
  const locale = use(PageLocale);
  return (
    <main>
      <StatusPage status={500} locale={locale} config={config} />
    </main>
  );
}
