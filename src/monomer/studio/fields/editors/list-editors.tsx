import { Checkbox, HStack, Input, Tag } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { conventionalFields } from '../../../engine/site-config';
import { useStudio } from '../../context';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';
import { choicesOf, listOf, textOf, unlessEmpty } from '../values';

const texts = defineTexts({
  en: { hint: 'Type a value and press Enter', remove: 'Remove' },
  pt: { hint: 'Digite um valor e tecle Enter', remove: 'Remover' },
  es: { hint: 'Escriba un valor y pulse Intro', remove: 'Quitar' },
});

export function TagsEditor({ value, onChange, readOnly, control }: EditorProps): ReactNode {
  const { hint, remove } = useTexts(texts);
  const [typed, setTyped] = useState('');
  const tags = listOf(value).map(textOf);
  const add = (): void => {
    if (typed.trim()) onChange([...tags, typed.trim()]);
    setTyped('');
  };
  return (
    <>
      <Input
        {...control}
        size="sm"
        placeholder={readOnly ? undefined : hint}
        readOnly={readOnly}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && add()}
        onBlur={add}
      />
      <HStack wrap="wrap" gap="1" _empty={{ display: 'none' }}>
        {tags.map((tag, index) => (
          <Tag.Root key={index} size="lg">
            <Tag.Label>{tag}</Tag.Label>
            {!readOnly && (
              <Tag.EndElement>
                <Tag.CloseTrigger
                  aria-label={`${remove}: ${tag}`}
                  onClick={() => onChange(unlessEmpty(tags.toSpliced(index, 1)))}
                />
              </Tag.EndElement>
            )}
          </Tag.Root>
        ))}
      </HStack>
    </>
  );
}

export function CheckboxesEditor(props: EditorProps): ReactNode {
  const { field, value, onChange, readOnly, control } = props;
  const { space } = useStudio();
  const locales = field.id === conventionalFields.visibleLocales ? space.locales : [];
  const chosen = listOf(value).map(textOf);
  const names = new Set([...(choicesOf(field.items?.validations) ?? []).map(String), ...chosen]);
  const toggled = (name: string): string[] =>
    chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
  return (
    <HStack role="group" wrap="wrap" columnGap="5" {...control}>
      {[...names].map((name) => (
        <Checkbox.Root
          key={name}
          size="sm"
          disabled={readOnly}
          checked={chosen.includes(name)}
          onCheckedChange={() => onChange(unlessEmpty(toggled(name)))}
        >
          <Checkbox.HiddenInput />
          <Checkbox.Control />
          <Checkbox.Label fontWeight="normal">
            {locales.find(({ code }) => code === name)?.name ?? name}
          </Checkbox.Label>
        </Checkbox.Root>
      ))}
    </HStack>
  );
}
