import { Button, chakra, HStack, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { readAll } from '../data/api';
import { pathOf, type Entity, type FieldAddress } from '../data/entities';
import { readable } from '../data/space';
import { AssetThumbnail, servedPath } from '../fields/asset-thumbnail';
import { fileOf, type AssetFile } from '../fields/values';
import { Failure } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { useLanguage, useTexts } from '../language';
import { mediaTexts } from './texts';

interface Former {
  sys: { id: string; createdAt: string };
  snapshot: Entity;
}

interface Props {
  address: FieldAddress;
  present: AssetFile | undefined;
  readOnly: boolean;
}

/** The files that this one replaced, each of which can come back with the alt text that it had. */
export function EarlierFiles({ address, present, readOnly }: Props): ReactNode {
  const { api, store, space } = useStudio();
  const text = useTexts(mediaTexts);
  const language = useLanguage();
  const { locale } = address;
  const saved = fileOf(store.get(address)?.entity.fields?.file?.[locale])?.url;
  const { data, error, mutate } = useSWR<Former[], Error>(
    ['earlier files', address.id, saved],
    () => readAll<Former>(api, `${pathOf(address)}/snapshots`),
  );
  const earlier = (data ?? []).flatMap((former) => {
    const file = fileOf(former.snapshot.fields?.file?.[locale]);
    return file && file.url !== present?.url ? { ...former, file } : [];
  });
  if (error) return <Failure error={error} onRetry={() => mutate()} />;
  if (earlier.length === 0) return null;

  function restore({ fields = {} }: Entity): void {
    const alt = fields.description?.[locale];
    store.setMany([
      { address, value: fields.file?.[locale] },
      ...(alt ? [{ address: { ...address, field: 'description' }, value: alt }] : []),
    ]);
    toaster.success({ title: text.restored });
  }
  const time = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <details>
      <chakra.summary cursor="pointer" fontWeight="medium" focusVisibleRing="outside">
        {text.earlier(earlier.length)}
      </chakra.summary>
      <Stack as="ul" marginTop="2" gap="2">
        {earlier.map(({ sys, snapshot, file }) => (
          <HStack as="li" key={sys.id} gap="3">
            <AssetThumbnail item={readable(snapshot)} locale={locale} />
            <Stack flex="1" minWidth="0" gap="0">
              <Link
                href={servedPath(file, space.manifest.assetOrigins)}
                target="_blank"
                display="block"
                truncate
              >
                {file.fileName}
              </Link>
              <Text color="fg.muted" textStyle="xs">
                {text.until(time.format(new Date(sys.createdAt)))}
              </Text>
            </Stack>
            {!readOnly && (
              <Button
                size="xs"
                variant="outline"
                aria-label={text.restoreFile(file.fileName)}
                onClick={() => restore(snapshot)}
              >
                {text.restore}
              </Button>
            )}
          </HStack>
        ))}
      </Stack>
    </details>
  );
}
