import type { ReactNode } from 'react';
import { releaseScripts } from '../../engine/page/later-scripts';
import { localeOfPath } from '../../engine/paths';
import type { SiteConfig } from '../../engine/site-config';
import { EarlyInput } from '../../ui/loading/early-input';
import { InlineScript } from '../../ui/loading/inline-script';

interface Props {
  params: Promise<{ path?: string[]; locale?: string }>;
  children: ReactNode;
}

const notPages = ['/api/*', '/assets/*', '/preview/*', '/studio*', '/*.*'];

/** The browser fetches a page of this site while the pointer rests on its link, or goes down on it. */
const nextPageRules = JSON.stringify({
  prefetch: [
    {
      eagerness: 'moderate',
      where: {
        and: [
          { href_matches: '/*' },
          { not: { href_matches: notPages } },
          { not: { selector_matches: '[download], [rel~=nofollow]' } },
        ],
      },
    },
  ],
});

/** A root layout, in the language that its route's path or `locale` names, unless one is given. */
export function documentLayout(
  config: SiteConfig,
  language?: string,
): (props: Props) => Promise<ReactNode> {
  return async function Layout({ params, children }) {
    const { path = [], locale } = await params;
    return (
      // A preview learns its language from its query, and sets it before the page is hydrated.
      <html
        suppressHydrationWarning
        lang={language ?? locale ?? localeOfPath(`/${path.join('/')}`, config).code}
      >
        <body>
          <EarlyInput>{children}</EarlyInput>
          {!language && (
            <>
              <InlineScript code={releaseScripts} />
              <script type="speculationrules" dangerouslySetInnerHTML={{ __html: nextPageRules }} />
            </>
          )}
        </body>
      </html>
    );
  };
}
