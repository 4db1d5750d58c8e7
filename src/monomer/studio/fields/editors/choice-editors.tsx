import { RadioGroup } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';
import { Select } from '../select';
import { choicesOf, textOf } from '../values';

const texts = defineTexts({
  en: { unset: 'Not set', true: 'Yes', false: 'No', unavailable: 'unavailable' },
  pt: { unset: 'Não definido', true: 'Sim', false: 'Não', unavailable: 'indisponível' },
  es: { unset: 'Sin definir', true: 'Sí', false: 'No', unavailable: 'no disponible' },
});

export function ChoiceEditor(props: EditorProps): ReactNode {
  const { field, value, onChange, readOnly, control } = props;
  const { unset } = useTexts(texts);
  const choices = choicesOf(field.validations) ?? [];
  // A stored value that the model no longer allows is still shown.
  const names = new Set(['', ...choices.map(String), textOf(value)]);
  return (
    <Select
      {...control}
      options={[...names].map((name) => ({ value: name, label: name || unset }))}
      disabled={readOnly}
      value={textOf(value)}
      onChange={(name) => onChange(choices.find((choice) => String(choice) === name))}
    />
  );
}

export function VariantEditor(props: EditorProps): ReactNode {
  const { field, address, value, onChange, readOnly, control } = props;
  const { store, space } = useStudio();
  const { unset, unavailable } = useTexts(texts);
  const item = store.get(address);
  if (!item) return null;

  const variantNamed = (name: string) => space.variantNamed(item, name);
  const registered = space.manifest.variants
    .filter(({ type }) => type === space.typeOf(item.entity)?.sys.id)
    .map(({ name }) => name);
  const current = textOf(value);
  const names = new Set([...(choicesOf(field.validations) ?? registered).map(String), current]);
  // Aliases name the same variant, which is offered once.
  const firstOf = (id: string) =>
    [current, ...registered, ...names].find(
      (name) => names.has(name) && variantNamed(name)?.id === id,
    );
  const options = [...names].flatMap((name) => {
    const variant = variantNamed(name);
    if (variant) return firstOf(variant.id) === name ? { value: name, label: variant.label } : [];
    const label = name ? `${name} (${unavailable})` : unset;
    return { value: name, label, disabled: name !== current };
  });
  return <Select {...control} {...{ options, onChange }} disabled={readOnly} value={current} />;
}

export function BooleanEditor({ value, onChange, readOnly, control }: EditorProps): ReactNode {
  const words = useTexts(texts);
  const { id, ...labels } = control;
  const states = ['true', 'false', 'unset'] as const;
  return (
    <RadioGroup.Root
      {...labels}
      ids={{ root: id }}
      size="sm"
      display="flex"
      gap="5"
      disabled={readOnly}
      value={typeof value === 'boolean' ? String(value) : 'unset'}
      onValueChange={(next) => onChange(next.value === 'unset' ? undefined : next.value === 'true')}
    >
      {states.map((state) => (
        <RadioGroup.Item key={state} value={state} fontWeight="normal">
          <RadioGroup.ItemHiddenInput />
          <RadioGroup.ItemIndicator />
          <RadioGroup.ItemText>{words[state]}</RadioGroup.ItemText>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
