// The menus are popovers, so they open, and close on Escape or a click outside, with no script.
import { hasFile, type Surroundings } from 'monomer/blocks';
import { Container, Picture, searchPath, siteTexts } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../codegen/generated/model';
import config from '../site.config';
import styles from './header.module.css';
import { flattened, type MenuLink, type Menus } from './menu';

/** More than these go into a submenu. */
const languagesInLine = 3;

function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={styles.icon} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function Submenu(props: { id: string; label: string; children: ReactNode }): ReactNode {
  return (
    <li className={styles.group}>
      <button type="button" popoverTarget={props.id}>
        {props.label}
        <Icon path="m7 10 5 5 5-5" />
      </button>
      <span>{props.label}</span>
      <ul id={props.id} popover="auto">
        {props.children}
      </ul>
    </li>
  );
}

export function Header(props: Surroundings<Locale, Menus>): ReactNode {
  const { locale, homeHref, languages, content } = props;
  const { logo, header = [] } = content ?? {};
  const texts = siteTexts(locale, config);
  const here = languages.find(({ isCurrent }) => isCurrent);
  const item = ({ label, href }: MenuLink, index: number): ReactNode => (
    <li key={index}>
      <a href={href} aria-current={href === here?.href ? 'page' : undefined}>
        {label}
      </a>
    </li>
  );
  const choices = languages.map(({ code, name, href, isCurrent }) => (
    <li key={code}>
      <a href={href} hrefLang={code} lang={code} aria-current={isCurrent}>
        {name}
      </a>
    </li>
  ));

  return (
    <header className={styles.header}>
      <Container className={styles.bar}>
        <a href={homeHref} className={styles.name}>
          {logo && hasFile(logo) ? (
            <Picture image={{ ...logo, description: config.name }} sizes="240px" eager />
          ) : (
            config.name
          )}
        </a>
        {(header.length > 0 || languages.length > 1) && (
          <>
            <button type="button" popoverTarget="menu" className={styles.toggle}>
              <Icon path="M4 7h16M4 12h16M4 17h16" />
              <span className="visually-hidden">{texts.menu}</span>
            </button>
            <nav id="menu" popover="auto" aria-label={texts.menu} className={styles.menu}>
              <ul>
                {header.map((link, index) =>
                  link.links.length > 0 ? (
                    <Submenu key={index} id={`menu-${index}`} label={link.label}>
                      {flattened([link]).map(item)}
                    </Submenu>
                  ) : (
                    item(link, index)
                  ),
                )}
              </ul>
              {languages.length > 1 && (
                <ul aria-label={texts.language} className={styles.languages}>
                  {languages.length > languagesInLine ? (
                    <Submenu id="menu-languages" label={here?.name ?? texts.language}>
                      {choices}
                    </Submenu>
                  ) : (
                    choices
                  )}
                </ul>
              )}
            </nav>
          </>
        )}
        <a href={searchPath(locale, config)} className={styles.search}>
          <Icon path="m20 20-4.5-4.5M17.5 11a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0" />
          <span className="visually-hidden">{texts.search}</span>
        </a>
      </Container>
    </header>
  );
}
