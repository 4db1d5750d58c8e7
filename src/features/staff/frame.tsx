import { Container, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';
import config from '../../site.config';
import { LanguageChoice, LogOut } from './controls';
import styles from './frame.module.css';
import { staffMessages } from './messages';
import { mayOpen, sections, type SectionPath } from './sections';
import SignInForm from './sign-in-form.island';

interface BarProps {
  locale: Locale;
  user: User | undefined;
  children?: ReactNode;
}

function Bar({ locale, user, children }: BarProps): ReactNode {
  return (
    <header data-tone="ink">
      <Container className={styles.bar}>
        <a href="/staff" className={styles.name}>
          <span className={lookClass('heading')}>{config.name}</span>{' '}
          <span className={lookClass('eyebrow')}>{staffMessages[locale].title}</span>
        </a>
        {children}
        <div className={styles.user}>
          {user && <a href="/studio/account">{`${user.FirstName} ${user.LastName}`}</a>}
          <LanguageChoice locale={locale} />
          {user && <LogOut locale={locale} />}
        </div>
      </Container>
    </header>
  );
}

export function StaffFrame(props: BarProps & { section: SectionPath }): ReactNode {
  const { locale, user, section, children } = props;
  return (
    <>
      <Bar locale={locale} user={user}>
        <nav aria-label={staffMessages[locale].sections} className={styles.sections}>
          {Object.entries(sections)
            .filter(([path]) => mayOpen(user, path))
            .map(([path, names]) => (
              <a key={path} href={path} aria-current={path === section ? 'page' : undefined}>
                {names[locale]}
              </a>
            ))}
        </nav>
      </Bar>
      <main>
        <Container className={styles.page}>{children}</Container>
      </main>
    </>
  );
}

/** For a visitor, and for a user who is not staff. */
export function StaffSignIn({ locale, user }: BarProps): ReactNode {
  const texts = staffMessages[locale];
  return (
    <>
      <Bar locale={locale} user={user} />
      <main className={styles.signIn}>
        <h1 className={lookClass('title')}>{texts.title}</h1>
        <p className={lookClass('note')}>{user ? texts.refused(user.Email) : texts.signIn}</p>
        <SignInForm locale={locale} />
      </main>
    </>
  );
}
