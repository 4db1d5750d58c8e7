import { Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { imageSources } from '../../engine/images';
import { useStudio } from '../context';
import { AssetThumbnail, servedPath } from '../fields/asset-thumbnail';
import { typing, type EditorProps } from '../fields/editor-props';
import { replaceFile } from '../fields/upload';
import { UploadZone } from '../fields/upload-zone';
import { fileOf } from '../fields/values';
import { useLanguage, useTexts } from '../language';
import { EarlierFiles } from './earlier-files';
import { factsOf } from './facts';
import { FocalPointPicker } from './focal-point-picker';
import { mediaTexts } from './texts';
import { withFocus } from './with-focus';

/** An asset's file, with its focal point, the way to replace it, and the files before it. */
export function FileEditor({
  address,
  value,
  onChange,
  readOnly,
  control,
}: EditorProps): ReactNode {
  const studio = useStudio();
  const { store, space, can } = studio;
  const language = useLanguage();
  const text = useTexts(mediaTexts);
  const item = store.get(address);
  const file = fileOf(value);
  const path = file && servedPath(file, space.manifest.assetOrigins);
  const image = file?.details?.image;

  async function replace(chosen: File, onProgress: (fraction: number) => void): Promise<void> {
    const replaced = await replaceFile(studio, address, chosen, onProgress);
    const after = replaced.fields.file?.[address.locale];
    if (can.fileHistory) store.remember({ ...address, before: value, after });
  }

  return (
    <Stack role="group" {...control}>
      {item && file && (
        <>
          {path && image && can.focalPoints ? (
            <FocalPointPicker
              src={
                imageSources({
                  sys: item,
                  url: path,
                  contentType: file.contentType,
                  width: image.width,
                }).src
              }
              ratio={image.width / image.height}
              point={image.focus}
              readOnly={readOnly}
              onChange={(focus) => onChange(withFocus(value, file, focus), focus && typing)}
            />
          ) : (
            <AssetThumbnail item={item} locale={address.locale} pixels={1080} w="full" h="56" />
          )}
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
            {image && !can.focalPoints && `. ${text.focalHosted}`}
          </Text>
        </>
      )}
      {!readOnly && <UploadZone isReplacing={file !== undefined} send={replace} />}
      {can.fileHistory && <EarlierFiles address={address} present={file} readOnly={readOnly} />}
    </Stack>
  );
}
