import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { linkTypeOf, type Field } from '../../shared/content-type';
import { useStudio } from '../context';
import { refsIn, type Ref } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import { useStoreValue } from '../store/hooks';
import { isHtmlField } from './field-kinds';
import { useLoaded } from './links/use-loaded';
import { valueText } from './value-text';

const texts = defineTexts({
  en: { empty: '(empty)' },
  pt: { empty: '(vazio)' },
  es: { empty: '(vacío)' },
});

export function wordsOf(html: string): string {
  const lines = html.replace(/<\/(p|li|h\d)>|<br\s*\/?>/gi, '$&\n');
  return new DOMParser().parseFromString(lines, 'text/html').body.textContent.trim();
}

interface Props {
  owner: Ref;
  field: Field;
  value: unknown;
}

/** A value to read beside an input: links by their titles, and HTML by its words. */
export function ValueView({ owner, field, value }: Props): ReactNode {
  const { space } = useStudio();
  const refs = linkTypeOf(field) ? refsIn(value) : [];
  useLoaded(refs);
  const text = useStoreValue((store) => {
    const titles = refs.map((ref) => {
      const target = store.get(ref);
      return (target && space.titleOf(target)) ?? ref.id;
    });
    return titles.join(', ') || valueText(value);
  });
  const isHtml = useStoreValue((store) => {
    const entity = store.get(owner)?.entity;
    return entity !== undefined && isHtmlField(space, entity, field);
  });
  const { empty } = useTexts(texts);
  return (
    <Text whiteSpace="pre-wrap" overflowWrap="anywhere" maxH="40" overflowY="auto">
      {(isHtml ? wordsOf(text) : text) || empty}
    </Text>
  );
}
