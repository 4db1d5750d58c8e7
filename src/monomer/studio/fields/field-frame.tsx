import { Badge, chakra, HStack, Span, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { memo, useId, type ComponentType, type ReactNode } from 'react';
import { useStudio } from '../context';
import type { Ref } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import { OthersInField } from '../presence/presence';
import { unwrittenFields } from '../publishing/sample-text';
import { rightsTypeOf } from '../rights';
import { useStoreValue } from '../store/hooks';
import type { DescribedField } from './asset-fields';
import { CharacterCount } from './character-count';
import type { EditorProps } from './editor-props';
import { isTextLike } from './field-kinds';
import { FallbackNotice, SaveNotices, SetAsideNotice } from './field-notices';
import { OutdatedBadge, OutdatedNotice } from './outdated-notice';
import { useFocusRequest } from './use-focus-request';
import { hasValue } from './values';

const texts = defineTexts({
  en: {
    required: 'Required.',
    untranslated: 'Not translated',
    sample: 'Sample text',
    shared: 'Shared by all languages',
  },
  pt: {
    required: 'Obrigatório.',
    untranslated: 'Sem tradução',
    sample: 'Texto de exemplo',
    shared: 'Comum a todos os idiomas',
  },
  es: {
    required: 'Obligatorio.',
    untranslated: 'Sin traducir',
    sample: 'Texto de ejemplo',
    shared: 'Común a todos los idiomas',
  },
});

const readOnlyLook = { '& :is([readonly], [aria-readonly=true])': { bg: 'bg.muted' } };

interface Props extends Ref, DescribedField {
  locale: string;
  Editor: ComponentType<EditorProps>;
  readOnly: boolean;
  /** A new object moves the focus here. */
  focus?: object;
  /** Which it is, of two that show the field in two languages. */
  place?: 'first' | 'second';
  children?: ReactNode;
}

/** One field of one item: its label, editor and notices. It renders only when its value changes. */
export const FieldFrame = memo(function FieldFrame(props: Props): ReactNode {
  const { kind, id, field, help, locale, Editor, focus, place, children } = props;
  const { store, space, rights } = useStudio();
  const words = useTexts(texts);
  const controlId = useId();
  useFocusRequest(controlId, focus);

  const address = { kind, id, field: field.id, locale: space.storageLocale(field, locale) };
  const readOnly = useStoreValue(() => {
    const entity = store.get(address)?.entity;
    const value = { locale: address.locale, isLocalized: field.localized === true };
    return props.readOnly || !rights.mayChange(entity && rightsTypeOf(entity), value);
  });
  const value = useStoreValue(() => store.get(address)?.fields[field.id]?.[address.locale]);
  const fallback = useStoreValue(() => {
    const item = store.get(address);
    return item && !hasValue(value) ? space.valueOf(item, field.id, locale) : undefined;
  });
  const isUntranslated = useStoreValue(() => {
    const original = store.get(address)?.fields[field.id]?.[space.defaultLocale];
    return isTextLike(field) && hasValue(original) && !hasValue(value);
  });
  const isSample = useStoreValue(() => {
    const item = store.get(address);
    return item !== undefined && unwrittenFields(item, space).includes(field.id);
  });
  const isTranslation = address.locale !== space.defaultLocale;

  const control = {
    id: controlId,
    'aria-labelledby': `${controlId}label`,
    'aria-describedby': `${controlId}help`,
  };

  return (
    <Stack
      gap="1.5"
      minW="0"
      scrollMargin="16"
      css={readOnlyLook}
      data-item={id}
      data-field={field.id}
      data-locale={address.locale}
    >
      <HStack gap="1" wrap="wrap">
        <chakra.label id={control['aria-labelledby']} htmlFor={controlId} fontWeight="medium">
          {field.name}
          {place && (
            <Span color="fg.muted" fontWeight="normal">
              {` · ${space.locales.find(({ code }) => code === locale)?.name ?? locale}`}
            </Span>
          )}
        </chakra.label>
        {field.required && (
          <Text aria-hidden color="red.fg" title={words.required}>
            *
          </Text>
        )}
        <OthersInField address={address} />
        {(isUntranslated || (isSample && !isTranslation)) && (
          <Badge ms="auto" colorPalette="orange">
            {isSample ? words.sample : words.untranslated}
          </Badge>
        )}
        {isTranslation && <OutdatedBadge address={address} />}
        {address.locale !== locale && (
          <Text ms="auto" color="fg.muted" textStyle="xs">
            {words.shared}
          </Text>
        )}
      </HStack>
      <Editor
        key={address.locale}
        {...{ field, address, locale, value, readOnly, control }}
        onChange={(next, options) => store.set(address, next, options)}
      />
      {hasValue(fallback) && (
        <FallbackNotice
          {...{ address, field }}
          value={fallback}
          onCopy={readOnly ? undefined : () => store.set(address, fallback)}
        />
      )}
      {isTranslation && <OutdatedNotice {...{ address, field, readOnly, controlId }} />}
      {place !== 'second' && <SaveNotices address={address} field={field} />}
      {!readOnly && <SetAsideNotice {...{ address, field, value }} />}
      {children}
      <HStack id={control['aria-describedby']} align="start" color="fg.muted" textStyle="xs">
        {field.required && <VisuallyHidden>{words.required}</VisuallyHidden>}
        {help && <Text>{help}</Text>}
        <CharacterCount field={field} value={value} />
      </HStack>
    </Stack>
  );
});
