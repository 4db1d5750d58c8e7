// The translations that a publish sends out of date, or lacks. They stop nothing.
import { Alert, Wrap } from '@chakra-ui/react';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { isShownIn } from '../forms/missing-translations';
import { usePublishedVersions } from '../forms/published-versions';
import { defineTexts, useTexts } from '../language';
import { gapsOf } from '../translating/gaps';
import { FieldLink, type Showing } from './field-link';
import { useNames } from './names';
import type { Plan } from './plan';
import { changesAnything } from './steps';

const texts = defineTexts({
  en: {
    outdated: 'These translations go out as they are, though their source has changed:',
    missing: 'These texts go out untranslated:',
    count: (count: number, language: string) => `${count} in ${language}`,
  },
  pt: {
    outdated: 'Estas traduções saem como estão, embora o original tenha mudado:',
    missing: 'Estes textos saem sem tradução:',
    count: (count, language) => `${count} em ${language}`,
  },
  es: {
    outdated: 'Estas traducciones salen como están, aunque su original ha cambiado:',
    missing: 'Estos textos salen sin traducir:',
    count: (count, language) => `${count} en ${language}`,
  },
});

export function TranslationNotice({ plan, onShowField }: Showing & { plan: Plan }): ReactNode {
  const { space } = useStudio();
  const text = useTexts(texts);
  const names = useNames();
  const steps = plan.steps.filter(changesAnything);
  const published = usePublishedVersions(steps.map(({ item }) => item.entity));
  // A new block is sent in every language, and is seen in those of its page.
  const ofPage = plan.steps.at(-1)?.locales;
  const gaps = steps.flatMap(({ item, locales = ofPage }) =>
    gapsOf(item, space, published).filter(
      ({ locale }) => (locales?.includes(locale) ?? true) && isShownIn(plan.root, space, locale),
    ),
  );
  if (gaps.length === 0) return null;

  function line(state: 'outdated' | 'missing'): ReactNode {
    const links = space.locales.flatMap(({ code }) => {
      const own = gaps.filter((gap) => gap.state === state && gap.locale === code);
      if (!own[0]) return [];
      return (
        <FieldLink key={code} address={own[0]} onShowField={onShowField}>
          {text.count(own.length, names.locales([code]))}
        </FieldLink>
      );
    });
    return (
      links.length > 0 && (
        <Wrap columnGap="3" rowGap="1">
          <span>{text[state]}</span>
          {links}
        </Wrap>
      )
    );
  }
  return (
    <Alert.Root status="warning">
      <Alert.Indicator>
        <Languages />
      </Alert.Indicator>
      <Alert.Content gap="2">
        {line('outdated')}
        {line('missing')}
      </Alert.Content>
    </Alert.Root>
  );
}
