import { Badge, Wrap } from '@chakra-ui/react';
import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entity } from '../data/entities';
import { tagIdsOf } from '../data/tags';
import { useTags } from './use-tags';

export function TagList({ entity }: { entity: Entity }): ReactNode {
  const ids = tagIdsOf(entity);
  const tags = useTags().data?.filter(({ sys }) => ids.includes(sys.id)) ?? [];
  if (tags.length === 0) return null;
  return (
    <Wrap gap="1" mt="1">
      {tags.map(({ sys, name }) => (
        <Badge key={sys.id} variant="outline" fontWeight="normal" maxWidth="full" overflow="hidden">
          <Tag size={10} style={{ flex: 'none' }} aria-hidden /> {name}
        </Badge>
      ))}
    </Wrap>
  );
}
