import { Box, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { mediaType } from '../../shared/accounts/roles';
import { SelectBox, type Selection } from '../bulk/selection';
import { bulkTexts } from '../bulk/texts';
import { useStudio } from '../context';
import { refOf, type Entity } from '../data/entities';
import { readable } from '../data/space';
import { AssetThumbnail } from '../fields/asset-thumbnail';
import { uploadAsset } from '../fields/upload';
import { UploadZone } from '../fields/upload-zone';
import { fileOf } from '../fields/values';
import { sectionTexts } from '../frame/frame';
import { StudioLink } from '../frame/studio-link';
import { useTexts } from '../language';
import { studioPaths, useLocation } from '../navigation';
import { StatusBadge } from '../status-badge';
import { TagList } from '../tags/tag-list';
import { useTags } from '../tags/use-tags';
import { stretched } from './entry-table';
import { readFilters } from './list-query';
import { ListScreen } from './list-screen';
import { listTexts } from './texts';

const maxLibraryFiles = 500;
const uploadsAtOnce = 3;

function AssetTile({
  asset,
  selection,
}: {
  asset: Entity;
  selection?: Selection | undefined;
}): ReactNode {
  const { space } = useStudio();
  const { untitled } = useTexts(listTexts);
  const { select } = useTexts(bulkTexts);
  const item = readable(asset);
  return (
    <Stack
      as="li"
      position="relative"
      gap="0"
      bg="bg"
      borderWidth="1px"
      rounded="sm"
      borderColor={selection?.has(asset) ? 'fg' : undefined}
      _hover={{ borderColor: 'fg' }}
    >
      {selection && (
        <Box position="absolute" top="0" left="0">
          <SelectBox
            label={select(space.titleOf(item) ?? untitled)}
            isTicked={selection.has(asset)}
            onToggle={(isRange) => selection.toggle(asset, isRange)}
          />
        </Box>
      )}
      <AssetThumbnail item={item} w="full" h="32" rounded="none" />
      <Stack padding="2.5" gap="1">
        <StudioLink
          href={studioPaths.edit(refOf(asset))}
          fontWeight="medium"
          truncate
          _after={stretched}
        >
          {space.titleOf(item) ?? untitled}
        </StudioLink>
        <HStack justify="space-between">
          <Text color="fg.muted" textStyle="xs" truncate>
            {fileOf(space.valueOf(item, 'file'))?.fileName}
          </Text>
          <StatusBadge entity={asset} />
        </HStack>
        <TagList entity={asset} />
      </Stack>
    </Stack>
  );
}

export function AssetList(): ReactNode {
  const studio = useStudio();
  const { uploadsTagged } = useTexts(listTexts);
  const { tag: tagId } = readFilters(useLocation().query);
  const tag = useTags().data?.find(({ sys }) => sys.id === tagId);
  const tags = tag && [tag.sys.id];
  const upload = studio.rights.may('edit', mediaType) && (
    <UploadZone
      maxFiles={maxLibraryFiles}
      atOnce={uploadsAtOnce}
      send={(file, onProgress) =>
        uploadAsset(studio, file, { onProgress, standsAlone: true, tags })
      }
    >
      {tag && <Text textStyle="xs">{uploadsTagged(tag.name)}</Text>}
    </UploadZone>
  );
  return (
    <ListScreen title={useTexts(sectionTexts).assets} kind="Asset" banner={upload}>
      {({ items: assets }, selection) => (
        <Grid as="ul" templateColumns="repeat(auto-fill, minmax(10rem, 1fr))" gap="3">
          {assets.map((asset) => (
            <AssetTile key={asset.sys.id} asset={asset} selection={selection} />
          ))}
        </Grid>
      )}
    </ListScreen>
  );
}
