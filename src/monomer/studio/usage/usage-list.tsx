import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { refOf, type Entity, type Ref } from '../data/entities';
import { StudioLink } from '../frame/studio-link';
import { Pending } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { nameOf } from '../lists/item-name';
import { studioPaths } from '../navigation';
import { StatusBadge } from '../status-badge';
import type { Usage } from './usage';
import { useUsage } from './use-usage';

const texts = defineTexts({
  en: {
    noPage: 'Not used on any page',
    everyPage: 'Used on every page',
    pages: (count: number) => `Used on ${count} ${count === 1 ? 'page' : 'pages'}`,
    morePages: (count: number) => `Used on ${count} or more pages`,
    parents: 'Linked from',
    more: (count: number) => `More than ${count} entries link to this. These are the first.`,
  },
  pt: {
    noPage: 'Não é usado em nenhuma página',
    everyPage: 'Usado em todas as páginas',
    pages: (count) => `Usado em ${count} ${count === 1 ? 'página' : 'páginas'}`,
    morePages: (count) => `Usado em ${count} ou mais páginas`,
    parents: 'Vinculado em',
    more: (count) => `Mais de ${count} entradas apontam para isto. Estas são as primeiras.`,
  },
  es: {
    noPage: 'No se usa en ninguna página',
    everyPage: 'Usado en todas las páginas',
    pages: (count) => `Usado en ${count} ${count === 1 ? 'página' : 'páginas'}`,
    morePages: (count) => `Usado en ${count} o más páginas`,
    parents: 'Enlazado desde',
    more: (count) => `Más de ${count} entradas enlazan con esto. Estas son las primeras.`,
  },
});

/** Such as "Used on 3 pages". */
export function PageCount({
  usage,
  count = usage.pages.length,
}: {
  usage: Usage;
  count?: number;
}): ReactNode {
  const { noPage, everyPage, pages, morePages } = useTexts(texts);
  if (usage.isEverywhere) return everyPage;
  if (usage.isPartial) return morePages(count);
  return count === 0 ? noPage : pages(count);
}

/** The pages that show an entry or asset, and the entries that link to it. */
export function UsageList({ target }: { target: Ref }): ReactNode {
  const text = useTexts(texts);
  const { data, error, mutate } = useUsage(target);
  if (!data) return <Pending error={error} onRetry={mutate} />;

  const { pages, parents, parentCount } = data;
  const innerParents = parents.filter(({ sys }) => !pages.some((page) => page.sys.id === sys.id));
  return (
    <Stack gap="2">
      <Text fontWeight="medium">
        <PageCount usage={data} />
      </Text>
      <EntryLinks entities={pages} />
      {innerParents.length > 0 && (
        <Text fontWeight="medium" mt="2">
          {text.parents}
        </Text>
      )}
      {parentCount > parents.length && <Text color="fg.muted">{text.more(parents.length)}</Text>}
      <EntryLinks entities={innerParents} />
    </Stack>
  );
}

export function EntryLinks({ entities }: { entities: readonly Entity[] }): ReactNode {
  const { space } = useStudio();
  if (entities.length === 0) return null;
  return (
    <Box as="ul" maxHeight="64" overflowY="auto" divideY="1px">
      {entities.map((entity) => (
        <HStack as="li" key={entity.sys.id} py="1.5" px="0.5">
          <StudioLink
            href={studioPaths.edit(refOf(entity))}
            textDecoration="underline"
            textDecorationColor="border.emphasized"
            textUnderlineOffset="3px"
            display="block"
            truncate
          >
            {nameOf(entity, space) ?? space.typeOf(entity)?.name ?? entity.sys.id}
          </StudioLink>
          <Text flex="1" flexShrink="0" textStyle="xs" color="fg.muted" whiteSpace="nowrap">
            {space.typeOf(entity)?.name}
          </Text>
          <StatusBadge entity={entity} />
        </HStack>
      ))}
    </Box>
  );
}
