import { Field, HStack, Input } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';
import { ProblemText } from '../problem-text';
import { isRecord, textOf } from '../values';
import { parseNumber } from './parse-number';
import { useParsedInput } from './use-parsed-input';

const texts = defineTexts({
  en: {
    Integer: 'Not saved. Type a whole number, such as 1200.',
    Number: 'Not saved. Type a number, such as 1200.5, with no thousands separator.',
    lat: 'Latitude',
    lon: 'Longitude',
    location: 'Not saved. Type a latitude from -90 to 90 and a longitude from -180 to 180.',
  },
  pt: {
    Integer: 'Não foi salvo. Digite um número inteiro, como 1200.',
    Number: 'Não foi salvo. Digite um número, como 1200,5, sem separador de milhar.',
    lat: 'Latitude',
    lon: 'Longitude',
    location: 'Não foi salvo. Digite uma latitude de -90 a 90 e uma longitude de -180 a 180.',
  },
  es: {
    Integer: 'No se guardó. Escriba un número entero, como 1200.',
    Number: 'No se guardó. Escriba un número, como 1200,5, sin separador de miles.',
    lat: 'Latitud',
    lon: 'Longitud',
    location: 'No se guardó. Escriba una latitud de -90 a 90 y una longitud de -180 a 180.',
  },
});

export function NumberEditor(props: EditorProps): ReactNode {
  const words = useTexts(texts);
  const type = props.field.type === 'Integer' ? 'Integer' : 'Number';
  const { input, problem, setInput } = useParsedInput(props, textOf, (text) => {
    const value = parseNumber(text, type);
    return value === undefined && text.trim() ? { problem: words[type] } : { value };
  });
  return (
    <>
      <Input
        {...props.control}
        size="sm"
        maxW="48"
        autoComplete="off"
        aria-invalid={problem ? true : undefined}
        readOnly={props.readOnly}
        value={input}
        onChange={({ target }) => setInput(target.value)}
      />
      <ProblemText>{problem}</ProblemText>
    </>
  );
}

export function LocationEditor(props: EditorProps): ReactNode {
  const words = useTexts(texts);
  const stored = isRecord(props.value) ? props.value : {};
  const { input, problem, setInput } = useParsedInput(
    props,
    () => ({ lat: textOf(stored.lat), lon: textOf(stored.lon) }),
    (typed) => {
      if (!(typed.lat + typed.lon).trim()) return { value: undefined };
      const lat = parseNumber(typed.lat, 'Number') ?? NaN;
      const lon = parseNumber(typed.lon, 'Number') ?? NaN;
      const isOnEarth = Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
      return isOnEarth ? { value: { ...stored, lat, lon } } : { problem: words.location };
    },
  );
  return (
    <>
      <HStack role="group" {...props.control}>
        {(['lat', 'lon'] as const).map((axis) => (
          <Field.Root key={axis} gap="0.5" readOnly={props.readOnly} invalid={Boolean(problem)}>
            <Field.Label textStyle="xs">{words[axis]}</Field.Label>
            <Input
              size="sm"
              value={input[axis]}
              onChange={({ target }) => setInput({ ...input, [axis]: target.value })}
            />
          </Field.Root>
        ))}
      </HStack>
      <ProblemText>{problem}</ProblemText>
    </>
  );
}
