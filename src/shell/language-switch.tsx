import type { ReactNode } from 'react';
import type { FrameProps } from './frame-props';
import styles from './header.module.css';
import { LanguageLink } from './language-link';
import { shellMessages } from './messages';

const flags: Readonly<Record<string, ReactNode>> = {
  'pt-BR': (
    <>
      <path d="M0 0h18v13H0z" fill="#1a8f4a" />
      <path d="M9 1.5l7.2 5-7.2 5-7.2-5z" fill="#f7d417" />
      <circle cx="9" cy="6.5" r="2.8" fill="#1f3f8f" />
    </>
  ),
  es: (
    <>
      <path d="M0 0h18v13H0z" fill="#b8232a" />
      <path d="M0 3.25h18v6.5H0z" fill="#f5c400" />
    </>
  ),
  en: (
    <>
      <path d="M0 0h18v13H0z" fill="#fff" />
      <path d="M9 0v13" stroke="#b8232a" strokeWidth="18" strokeDasharray="1" />
      <path d="M0 0h8v7H0z" fill="#2b3a74" />
    </>
  ),
};

export function LanguageSwitch(props: Pick<FrameProps, 'languages' | 'locale'>): ReactNode {
  return (
    <nav aria-label={shellMessages[props.locale].language} className={styles.languages}>
      {props.languages.map(({ code, name, href, isCurrent }) => (
        <LanguageLink
          key={code}
          href={href}
          hrefLang={code}
          lang={code}
          title={name}
          aria-current={isCurrent || undefined}
        >
          {flags[code] && (
            <svg width="18" height="13" viewBox="0 0 18 13" aria-hidden>
              {flags[code]}
            </svg>
          )}
          {new Intl.Locale(code).language.toUpperCase()}
          <span className="visually-hidden"> {name}</span>
        </LanguageLink>
      ))}
    </nav>
  );
}
