import { Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../../context';
import { useLanguage } from '../../language';
import { AssetThumbnail, servedPath } from '../asset-thumbnail';
import type { EditorProps } from '../editor-props';
import { replaceFile } from '../upload';
import { UploadZone } from '../upload-zone';
import { fileOf, type AssetFile } from '../values';

function factsOf({ contentType, details }: AssetFile, language: string): string {
  const { size, image } = details ?? {};
  const kilobytes = size && `${Math.ceil(size / 1024).toLocaleString(language)} kB`;
  const sides = image && `${image.width} × ${image.height} px`;
  return [contentType, sides, kilobytes].filter(Boolean).join(' · ');
}

/** An asset's file, and the way to replace it. */
export function FileEditor({ address, value, readOnly, control }: EditorProps): ReactNode {
  const studio = useStudio();
  const language = useLanguage();
  const item = studio.store.get(address);
  const file = fileOf(value);
  const path = file && servedPath(file, studio.space.manifest.assetOrigins);
  return (
    <Stack role="group" {...control}>
      {item && file && (
        <>
          <AssetThumbnail item={item} locale={address.locale} pixels={1080} w="full" h="56" />
          <Text overflowWrap="anywhere">
            {path ? (
              <Link href={path} target="_blank" variant="underline">
                {file.fileName}
              </Link>
            ) : (
              file.fileName
            )}
          </Text>
          <Text color="fg.muted" textStyle="xs">
            {factsOf(file, language)}
          </Text>
        </>
      )}
      {!readOnly && (
        <UploadZone
          isReplacing={file !== undefined}
          send={(chosen, onProgress) => replaceFile(studio, address, chosen, onProgress)}
        />
      )}
    </Stack>
  );
}
