import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { refOf, type Entity } from '../data/entities';
import { readable } from '../data/space';
import { AssetThumbnail } from '../fields/asset-thumbnail';
import { StudioLink } from '../frame/studio-link';
import { useLanguage, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { StatusBadge } from '../status-badge';
import { useStoreValue } from '../store/hooks';
import { factsOf } from './facts';
import { fileIn } from './library';
import { mediaTexts } from './texts';

interface Props {
  asset: Entity;
  /** Before the picture. */
  tick?: ReactNode;
  note?: string;
  children?: (name: string) => ReactNode;
}

export function FileRow({ asset: listed, tick, note, children }: Props): ReactNode {
  const { space } = useStudio();
  const { untitled } = useTexts(mediaTexts);
  const language = useLanguage();
  const known = useStoreValue((store) => store.get(refOf(listed))?.entity);
  const asset = known && known.sys.version > listed.sys.version ? known : listed;
  const file = fileIn(asset, space);
  const name = space.titleOf(readable(asset)) ?? untitled;
  return (
    <Flex as="li" align="center" wrap="wrap" gap="3" padding="3">
      {tick}
      <AssetThumbnail item={readable(asset)} w="16" h="16" />
      <Stack flex="1 1 10rem" minWidth="0" gap="0.5" align="start">
        <StudioLink
          href={studioPaths.edit(refOf(asset))}
          fontWeight="medium"
          maxWidth="full"
          truncate
        >
          {name}
        </StudioLink>
        <Text color="fg.muted" textStyle="xs">
          {[file && factsOf(file, language), note].filter(Boolean).join(' · ')}
        </Text>
        <StatusBadge entity={asset} />
      </Stack>
      {children?.(name)}
    </Flex>
  );
}
