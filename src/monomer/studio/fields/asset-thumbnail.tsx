import { Center, Image, type CenterProps } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { fallbackImage } from '../../engine/images';
import { useStudio } from '../context';
import type { Readable } from '../data/space';
import { fileOf, type AssetFile } from './values';

/** Where the site serves a file. Nothing if the CMS does not hold it. */
export function servedPath({ url }: AssetFile, origins: readonly string[]): string | undefined {
  const address = url ? URL.parse(url, 'https://relative.invalid') : null;
  // The Management API leaves the scheme out, so only hosts are compared.
  const index = origins.findIndex((origin) => new URL(origin).host === address?.host);
  return address && index >= 0 ? `/assets/${index}${address.pathname}` : undefined;
}

interface Props extends CenterProps {
  item: Readable;
  locale?: string;
  /** How wide a picture to fetch: one of the site's image widths. */
  pixels?: number;
}

/** A small square, unless style props give it another size. */
export function AssetThumbnail({ item, locale, pixels = 240, ...box }: Props): ReactNode {
  const { space } = useStudio();
  const file = fileOf(space.valueOf(item, 'file', locale));
  const isPicture = file?.url && file.contentType.startsWith('image/');
  const path = file && (servedPath(file, space.manifest.assetOrigins) ?? fallbackImage.url);
  const query = file?.contentType === 'image/svg+xml' ? '' : `?w=${pixels}&fm=webp&q=75`;
  return (
    <Center w="12" h="12" flex="none" bg="bg.muted" rounded="sm" overflow="hidden" {...box}>
      {isPicture ? (
        <Image src={`${path}${query}`} alt="" loading="lazy" boxSize="full" fit="contain" />
      ) : (
        <FileText size={20} aria-hidden />
      )}
    </Center>
  );
}
