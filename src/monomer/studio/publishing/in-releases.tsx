import { Badge, Span } from '@chakra-ui/react';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import type { Release } from '../../shared/releases';
import { useStudio } from '../context';
import { keyOf, type Ref } from '../data/entities';
import { StudioLink } from '../frame/studio-link';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { loadTree } from '../store/tree';
import { ownParts, releasesWith } from './schedule';

const texts = defineTexts({
  en: {
    one: (title: string) => `In release: ${title}`,
    many: (count: number) => `In ${count} releases`,
  },
  pt: { one: (title) => `No lançamento: ${title}`, many: (count) => `Em ${count} lançamentos` },
  es: {
    one: (title) => `En el lanzamiento: ${title}`,
    many: (count) => `En ${count} lanzamientos`,
  },
});

/** Leads to the open releases that change an entry or one of its blocks. */
export function InReleases({ target }: { target: Ref }): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  async function read(): Promise<Release[]> {
    await loadTree(target, studio.store, studio.space);
    const ids = ownParts(target, studio).map(({ id }) => id);
    return (await releasesWith(studio, ids)).filter(({ metadata }) => !metadata?.schedules);
  }
  const { data = [] } = useSWR(['in releases', keyOf(target)], read, { dedupingInterval: 0 });
  const [first, second] = data;
  if (!first) return null;
  const label = second ? text.many(data.length) : text.one(first.title);
  return (
    <Badge asChild colorPalette="purple" maxWidth="14rem">
      <StudioLink
        href={second ? studioPaths.releases() : studioPaths.release(first.sys.id)}
        title={label}
      >
        <GitBranch size={12} style={{ flex: 'none' }} />
        <Span truncate>{label}</Span>
      </StudioLink>
    </Badge>
  );
}
