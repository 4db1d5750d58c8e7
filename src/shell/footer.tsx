import { ArrowUpRight } from 'lucide-react';
import { editTags } from 'monomer/blocks';
import { Container, lookClass } from 'monomer/ui';
import type { ComponentProps, ReactNode } from 'react';
import type { Locale } from '../messages';
import config from '../site.config';
import { CookieConsent } from './cookie-consent';
import styles from './footer.module.css';
import type { FrameProps } from './frame-props';
import { Logo } from './logo';
import { toMenu, type MenuItem } from './menu';
import { MenuLink, MenuTree } from './menu-links';
import { shellMessages } from './messages';

export function Footer(frame: FrameProps): ReactNode {
  const { locale, menus, settings } = frame;
  const messages = shellMessages[locale];
  const privacyLink = settings?.privacyPolicy && (
    <NewTabLink
      href={settings.privacyPolicy.url}
      locale={locale}
      {...editTags(settings, 'privacyPolicy')}
    >
      {messages.privacy}
    </NewTabLink>
  );
  return (
    <footer data-tone="ink" className={styles.footer}>
      <Container className={styles.top}>
        <Logo {...frame} field="footerLogo" />
        <SiteMap items={toMenu(menus.footer)} label={messages.siteMap} />
        <SocialLinks items={toMenu(menus.social)} locale={locale} />
      </Container>
      <Container className={styles.legal}>
        <p>© {config.name}</p>
        {privacyLink}
        {!frame.hideConsent && (
          <CookieConsent labels={messages.cookies}>
            <span {...(settings && editTags(settings, 'cookieText'))}>
              {settings?.cookieText ?? messages.cookieText}
            </span>{' '}
            {privacyLink}
          </CookieConsent>
        )}
      </Container>
    </footer>
  );
}

function NewTabLink(props: ComponentProps<'a'> & { locale: Locale }): ReactNode {
  const { locale, children, ...anchor } = props;
  return (
    <a target="_blank" rel="noopener noreferrer" {...anchor}>
      {children}
      <span className="visually-hidden"> ({shellMessages[locale].newTab})</span>
    </a>
  );
}

/** Each item with a submenu is a column, and the plain links share the last one. */
function SiteMap({ items, label }: { items: MenuItem[]; label: string }): ReactNode {
  if (items.length === 0) return null;
  const columns = items.filter(({ subMenu }) => subMenu.length > 0);
  return (
    <nav aria-label={label} className={styles.columns}>
      {columns.map((item, index) => (
        <div key={index}>
          <h2 className={lookClass('eyebrow')}>
            <MenuLink item={item} />
          </h2>
          <MenuTree items={item.subMenu} />
        </div>
      ))}
      <MenuTree items={items.filter((item) => !columns.includes(item))} />
    </nav>
  );
}

function SocialLinks({ items, locale }: { items: MenuItem[]; locale: Locale }): ReactNode {
  const links = items.filter(({ href }) => href);
  if (links.length === 0) return null;
  return (
    <ul aria-label={shellMessages[locale].social} className={styles.social}>
      {links.map(({ name, href, edit }, index) => (
        <li key={index}>
          <NewTabLink href={href} locale={locale} {...edit}>
            {name}
            <ArrowUpRight size={14} />
          </NewTabLink>
        </li>
      ))}
    </ul>
  );
}
