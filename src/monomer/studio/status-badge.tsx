import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { statusOf, type Entity, type Status } from './data/entities';
import { defineTexts, useTexts } from './language';

export const statusTexts = defineTexts<Record<Status, string>>({
  en: { draft: 'Draft', changed: 'Changed', published: 'Published', archived: 'Archived' },
  pt: { draft: 'Rascunho', changed: 'Alterado', published: 'Publicado', archived: 'Arquivado' },
  es: { draft: 'Borrador', changed: 'Modificado', published: 'Publicado', archived: 'Archivado' },
});

export const statusPalettes = {
  draft: 'orange',
  changed: 'blue',
  published: 'green',
  archived: 'gray',
};

export function StatusBadge({
  entity,
  status = statusOf(entity),
}: {
  entity: Entity;
  status?: Status;
}): ReactNode {
  return <Badge colorPalette={statusPalettes[status]}>{useTexts(statusTexts)[status]}</Badge>;
}
