import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { contentLimits } from '../../shared/content-limits';
import { maxSize, type Field } from '../../shared/content-type';
import { useLanguage } from '../language';
import { valueText } from './value-text';

const caps: Partial<Record<Field['type'], number>> = {
  Symbol: contentLimits.symbolLength,
  Text: contentLimits.textLength,
  RichText: Infinity,
};

/** A cap that the model did not choose is worth showing only when it is this near. */
const nearCap = 0.8;

export function CharacterCount({ field, value }: { field: Field; value: unknown }): ReactNode {
  const language = useLanguage();
  const cap = caps[field.type];
  const rule = maxSize(field.validations);
  const max = Math.min(rule ?? Infinity, cap ?? Infinity);
  if (!cap || max === Infinity) return null;

  const text = valueText(value);
  const count = [...(field.type === 'RichText' ? text.replaceAll('\n', '') : text)].length;
  if (rule === undefined && count < max * nearCap) return null;
  return (
    <Text ms="auto" flex="none" color={count > max ? 'red.fg' : undefined}>
      {count.toLocaleString(language)} / {max.toLocaleString(language)}
    </Text>
  );
}
