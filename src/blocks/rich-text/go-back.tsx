import { editTags } from 'monomer/blocks';
import type { ReactNode } from 'react';
import BackButton from '../../features/controls/back-button.island';
import config from '../../site.config';
import type { BlockProps, Locale } from '../kit';
import { messages } from './messages';
import { isEmpty, passagesOf, type Passage } from './passages';
import { Plain } from './text-layouts';
import { BlockTitle, MarginSection } from './text-section';

function homePath(locale: Locale): string {
  return `/${config.locales.find(({ code }) => code === locale)?.prefix ?? ''}`;
}

function withoutButton(passage: Passage): Passage {
  return { ...passage, entry: { ...passage.entry, buttonLink: undefined } };
}

/** An article whose first passage's button becomes the way back. */
export function GoBack(props: BlockProps<'richTextContainer', 'title' | 'items'>): ReactNode {
  const { entry, locale } = props;
  if (isEmpty(entry)) return null;
  const [first] = entry.items;
  const button = (
    <BackButton
      href={first?.buttonLink ?? homePath(locale)}
      edit={first && editTags(first, 'buttonLabel')}
    >
      {first?.buttonLabel ?? messages[locale].back}
    </BackButton>
  );
  return (
    <MarginSection margin={button}>
      <BlockTitle {...props} />
      {passagesOf(props).map((passage) => (
        <Plain
          key={passage.index}
          passage={passage.index === 0 ? withoutButton(passage) : passage}
        />
      ))}
    </MarginSection>
  );
}
