import type { ReactNode } from 'react';
import { Container } from '../ui/section';
import { DesktopMenu } from './desktop-menu';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';
import { Logo } from './logo';
import { toMenu } from './menu';
import { MobileMenu } from './mobile-menu';
import type { FrameProps } from './shell';

export function Header(frame: FrameProps): ReactNode {
  const { locale, menus, languages } = frame;
  const currentHref = languages.find(({ isCurrent }) => isCurrent)?.href;
  const top = toMenu(menus.top, currentHref);
  const mobile = toMenu(menus.mobile, currentHref);
  return (
    <header className={styles.header}>
      <Container className={styles.bar}>
        <Logo {...frame} field="logo" />
        <DesktopMenu items={top} locale={locale} />
        <LanguageSwitch languages={languages} locale={locale} />
        <MobileMenu items={mobile.length > 0 ? mobile : top} locale={locale} />
      </Container>
    </header>
  );
}
