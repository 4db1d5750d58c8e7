import { Field, HStack, Input } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';
import { ProblemText } from '../problem-text';
import { Select } from '../select';
import { textOf, unlessEmpty } from '../values';
import { joinDate, splitDate, zones } from './date-parts';
import { useParsedInput } from './use-parsed-input';

const texts = defineTexts({
  en: {
    day: 'Day',
    time: 'Time (optional)',
    zone: 'Time zone',
    noZone: 'None',
    needsDay: 'Not saved. Choose a day, or clear the time.',
  },
  pt: {
    day: 'Dia',
    time: 'Hora (opcional)',
    zone: 'Fuso horário',
    noZone: 'Nenhum',
    needsDay: 'Não foi salvo. Escolha um dia ou apague a hora.',
  },
  es: {
    day: 'Día',
    time: 'Hora (opcional)',
    zone: 'Zona horaria',
    noZone: 'Ninguna',
    needsDay: 'No se guardó. Elija un día o borre la hora.',
  },
});

export function DateEditor(props: EditorProps): ReactNode {
  const words = useTexts(texts);
  const { input, problem, setInput } = useParsedInput(
    props,
    (value) => splitDate(textOf(value)),
    (parts) =>
      parts.time && !parts.day
        ? { problem: words.needsDay }
        : { value: unlessEmpty(joinDate(parts)) },
  );
  const part = { flex: '1 1 8.5rem', gap: '0.5', readOnly: props.readOnly };
  const zoneOptions = [...new Set(['', input.zone, ...zones])].map((value) => ({
    value,
    label: value ? `UTC${value.replace('Z', '')}` : words.noZone,
  }));
  return (
    <>
      <HStack role="group" wrap="wrap" {...props.control}>
        {(['day', 'time'] as const).map((name) => (
          <Field.Root key={name} {...part}>
            <Field.Label textStyle="xs">{words[name]}</Field.Label>
            <Input
              size="sm"
              {...(name === 'day' ? { type: 'date', max: '9999-12-31' } : { type: 'time' })}
              value={input[name]}
              onChange={({ target }) => setInput({ ...input, [name]: target.value })}
            />
          </Field.Root>
        ))}
        {input.time && (
          <Field.Root {...part}>
            <Field.Label textStyle="xs">{words.zone}</Field.Label>
            <Select
              options={zoneOptions}
              disabled={props.readOnly}
              value={input.zone}
              onChange={(zone) => setInput({ ...input, zone })}
            />
          </Field.Root>
        )}
      </HStack>
      <ProblemText>{problem}</ProblemText>
    </>
  );
}
