import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import config from '../../../site.config';

interface Props {
  question: string;
  chosen: Locale | undefined;
  disabled: boolean;
  onChoose: (language: Locale) => void;
}

export function LanguageQuestion({ question, chosen, disabled, onChoose }: Props): ReactNode {
  const id = useId();
  return (
    <Stack role="group" aria-labelledby={id} gap="3">
      <Text id={id} fontWeight="medium">
        {question}
      </Text>
      <HStack wrap="wrap">
        {config.locales.map(({ code: language, name }) => (
          <Button
            key={language}
            lang={language}
            size="sm"
            variant={language === chosen ? 'solid' : 'outline'}
            aria-pressed={language === chosen}
            disabled={disabled}
            onClick={() => onChoose(language)}
          >
            {name}
          </Button>
        ))}
      </HStack>
    </Stack>
  );
}
