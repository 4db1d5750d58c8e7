import { Alert, Button, SkeletonText, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { contentTypeIdOf, keyOf, statusOf, type Ref } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import type { Item } from '../store/draft';
import { useItem } from '../store/hooks';

const texts = defineTexts({
  en: {
    deleted: (id: string) => `“${id}” was deleted, or never existed.`,
    unknownType: (type: string) =>
      `The content model has no type “${type}”, so this entry has no form.`,
    archived: 'This is archived, so it cannot be edited. Unarchive it to make changes.',
    refused: 'Your latest changes were not saved.',
    discard: 'Discard all unsaved changes',
  },
  pt: {
    deleted: (id) => `“${id}” foi excluído ou nunca existiu.`,
    unknownType: (type) =>
      `O modelo de conteúdo não tem o tipo “${type}”, por isso esta entrada não tem formulário.`,
    archived: 'Este item está arquivado e não pode ser editado. Desarquive-o para alterá-lo.',
    refused: 'Suas últimas alterações não foram salvas.',
    discard: 'Descartar tudo o que não foi salvo',
  },
  es: {
    deleted: (id) => `“${id}” se eliminó o nunca existió.`,
    unknownType: (type) =>
      `El modelo de contenido no tiene el tipo “${type}”, así que esta entrada no tiene formulario.`,
    archived: 'Este elemento está archivado y no se puede editar. Desarchívelo para cambiarlo.',
    refused: 'Sus últimos cambios no se guardaron.',
    discard: 'Descartar todo lo no guardado',
  },
});

function Notice({ children, ...alert }: Alert.RootProps): ReactNode {
  return (
    <Alert.Root role="status" status="neutral" size="sm" {...alert}>
      <Alert.Indicator />
      <Alert.Content alignItems="start" gap="2" overflowWrap="anywhere">
        {children}
      </Alert.Content>
    </Alert.Root>
  );
}

interface Props {
  target: Ref;
  children: (item: Item, isArchived: boolean) => ReactNode;
}

/** Loads what a form edits, and says so when it cannot be edited or saved. */
export function FormFrame({ target, children }: Props): ReactNode {
  const { store, space } = useStudio();
  const words = useTexts(texts);
  const item = useItem(target);
  if (item === undefined) return <SkeletonText noOfLines={6} gap="5" />;
  if (item === null) return <Notice>{words.deleted(target.id)}</Notice>;
  const typeId = contentTypeIdOf(item.entity);
  if (typeId && !space.typeById(typeId)) return <Notice>{words.unknownType(typeId)}</Notice>;

  const isArchived = statusOf(item.entity) === 'archived';
  const reasons = item.error?.problems.map(({ details }) => details).join(' ');
  return (
    <Stack key={keyOf(target)} gap="4">
      {isArchived && <Notice>{words.archived}</Notice>}
      {item.saveState === 'refused' && (
        <Notice status="error" position="sticky" top="2" zIndex="docked">
          {words.refused} {reasons || item.error?.message}
          <Button size="2xs" variant="outline" onClick={() => store.discard(target)}>
            {words.discard}
          </Button>
        </Notice>
      )}
      {children(item, isArchived)}
    </Stack>
  );
}
