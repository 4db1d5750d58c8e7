import { EarlyInput } from 'monomer/ui';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import config from '../../site.config';
import 'monomer/styles.css';
import { PageLocale } from './page-locale';

export const privateMetadata: Metadata = {
  title: { default: config.name, template: `%s · ${config.name}` },
  robots: { index: false, follow: false },
};

export function Document({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  return (
    <html lang={locale}>
      <body>
        <PageLocale value={locale}>
          <EarlyInput>{children}</EarlyInput>
        </PageLocale>
      </body>
    </html>
  );
}
