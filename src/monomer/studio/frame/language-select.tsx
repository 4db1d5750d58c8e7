import { NativeSelect } from '@chakra-ui/react';
import { use, type ReactNode } from 'react';
import { defineTexts, useLanguage, useTexts } from '../language';
import { LanguageChoiceContext } from './providers';

const texts = defineTexts({
  en: { label: 'Interface language' },
  pt: { label: 'Idioma da interface' },
  es: { label: 'Idioma de la interfaz' },
});

export function LanguageSelect(): ReactNode {
  const { names, choose } = use(LanguageChoiceContext);
  return (
    <NativeSelect.Root size="sm" variant="plain" width="auto">
      <NativeSelect.Field
        aria-label={useTexts(texts).label}
        value={useLanguage()}
        onChange={({ target: { value } }) => choose(value)}
      >
        {Object.entries(names).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
