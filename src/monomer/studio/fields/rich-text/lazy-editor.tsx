import { Button, Skeleton } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { defineTexts, useTexts } from '../../language';
import type { EditorProps } from '../editor-props';

const texts = defineTexts({
  en: { retry: 'The editor did not load. Try again' },
  pt: { retry: 'O editor não carregou. Tentar de novo' },
  es: { retry: 'El editor no se cargó. Reintentar' },
});

type Loaded = typeof import('./visual-editor');

/** Fetches Tiptap when a field first needs it. With no connection, only that field waits. */
export function RichTextEditor(props: EditorProps): ReactNode {
  const { retry } = useTexts(texts);
  const { data, error, mutate } = useSWRImmutable<Loaded, Error>(
    'visual-editor',
    () => import('./visual-editor'),
  );
  if (data) return <data.VisualEditor key={String(props.readOnly)} {...props} />;
  if (!error) return <Skeleton h="32" />;
  return (
    <Button size="sm" variant="outline" onClick={() => void mutate()}>
      {retry}
    </Button>
  );
}
