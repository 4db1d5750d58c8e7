import { Field, Input } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';
import { timeZone } from './scheduling';

const texts = defineTexts({
  en: {
    zone: (zone: string) => `Time zone: ${zone}`,
    incomplete: 'Enter both a date and a time.',
    past: 'Choose a time in the future.',
  },
  pt: {
    zone: (zone) => `Fuso horário: ${zone}`,
    incomplete: 'Informe a data e a hora.',
    past: 'Escolha um horário no futuro.',
  },
  es: {
    zone: (zone) => `Zona horaria: ${zone}`,
    incomplete: 'Indique la fecha y la hora.',
    past: 'Elija una hora futura.',
  },
});

interface TimeField {
  field: ReactNode;
  /** Throws what is wrong with it. A browser gives no value for a date without a time. */
  read: () => Date;
}

export function useTimeField(label: string): TimeField {
  const text = useTexts(texts);
  const [value, setValue] = useState('');
  const field = (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <Input
        type="datetime-local"
        value={value}
        onChange={({ target }) => setValue(target.value)}
      />
      <Field.HelperText>{text.zone(timeZone().replaceAll('_', ' '))}</Field.HelperText>
    </Field.Root>
  );
  const read = (): Date => {
    const time = new Date(value);
    if (Number.isNaN(time.getTime())) throw new Error(text.incomplete);
    if (time.getTime() <= Date.now()) throw new Error(text.past);
    return time;
  };
  return { field, read };
}
