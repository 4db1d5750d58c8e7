import { ChevronDown, LockKeyhole } from 'lucide-react';
import { editTags, type Showing } from 'monomer/blocks';
import { lookClass, Picture, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import BackButton from '../controls/back-button.island';
import { sitePath } from '../site-paths';
import { messages } from './messages';
import styles from './notices.module.css';

interface Props {
  locale: Locale;
  /** Its texts replace the standard ones. */
  entry?: Showing<
    BaseComponentEntry,
    'title' | 'subtitle' | 'buttonLabel' | 'buttonLink' | 'image' | 'button2Label' | 'externalLinks'
  >;
  lead?: boolean;
}

export function AccessDenied({ locale, entry, lead = true }: Props): ReactNode {
  const texts = messages[locale];
  const Heading = lead ? 'h1' : 'h2';
  const chosen = (entry?.externalLinks ?? []).flatMap(({ name, page, url }) => {
    const href = page?.sys.href ?? url;
    return name && href ? { name, href } : [];
  });
  const contacts =
    chosen.length > 0 ? chosen : [{ name: texts.talk, href: sitePath('contact', locale) }];
  return (
    <Section className={styles.denied}>
      <div>
        <LockKeyhole />
        <Heading className={lookClass('title')} {...(entry && editTags(entry, 'title'))}>
          {entry?.title ?? texts.deniedTitle}
        </Heading>
        <p className={lookClass('lead')} {...(entry && editTags(entry, 'subtitle'))}>
          {entry?.subtitle ?? texts.deniedText}
        </p>
        <details {...(entry && editTags(entry, 'externalLinks'))}>
          <summary>
            {entry?.button2Label ?? texts.contacts}
            <ChevronDown />
          </summary>
          {contacts.map(({ name, href }, index) => (
            <a key={index} href={href}>
              {name}
            </a>
          ))}
        </details>
        <BackButton
          href={entry?.buttonLink ?? sitePath('home', locale)}
          edit={entry && editTags(entry, 'buttonLabel')}
        >
          {entry?.buttonLabel ?? texts.back}
        </BackButton>
      </div>
      {entry?.image && (
        <Picture
          image={entry.image}
          sizes="(min-width: 900px) 45vw, 90vw"
          edit={editTags(entry, 'image')}
        />
      )}
    </Section>
  );
}
