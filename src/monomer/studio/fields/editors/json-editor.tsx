import { Textarea } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { contentLimits } from '../../../shared/content-limits';
import { messageOf } from '../../../shared/user-error';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';
import { ProblemText } from '../problem-text';
import { hasValue } from '../values';
import { growing } from './text-editors';
import { useParsedInput, type Parsed } from './use-parsed-input';

const texts = defineTexts({
  en: {
    invalid: 'Not saved. This is not valid JSON:',
    notObject: 'Not saved. The value must be an object { } or a list [ ].',
    tooLarge: 'Not saved. A whole entry may have 1 MB.',
  },
  pt: {
    invalid: 'Não foi salvo. Isto não é um JSON válido:',
    notObject: 'Não foi salvo. O valor deve ser um objeto { } ou uma lista [ ].',
    tooLarge: 'Não foi salvo. Uma entrada inteira pode ter 1 MB.',
  },
  es: {
    invalid: 'No se guardó. Esto no es un JSON válido:',
    notObject: 'No se guardó. El valor debe ser un objeto { } o una lista [ ].',
    tooLarge: 'No se guardó. Una entrada completa puede tener 1 MB.',
  },
});

function parseJson(text: string, words: (typeof texts)['en']): Parsed {
  if (!text.trim()) return { value: undefined };
  if (text.length > contentLimits.managementRequestBytes) return { problem: words.tooLarge };
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? { value } : { problem: words.notObject };
  } catch (error) {
    return { problem: `${words.invalid} ${messageOf(error)}` };
  }
}

export function JsonEditor(props: EditorProps): ReactNode {
  const words = useTexts(texts);
  const { input, problem, setInput } = useParsedInput(
    props,
    (value) => (hasValue(value) ? JSON.stringify(value, null, 2) : ''),
    (text) => parseJson(text, words),
  );
  return (
    <>
      <Textarea
        {...props.control}
        {...growing}
        fontFamily="mono"
        fontSize="xs"
        spellCheck={false}
        aria-invalid={problem ? true : undefined}
        readOnly={props.readOnly}
        value={input}
        onChange={({ target }) => setInput(target.value)}
      />
      <ProblemText>{problem}</ProblemText>
    </>
  );
}
