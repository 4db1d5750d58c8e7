import { chakra, Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { excerpt } from '../../shared/excerpt';
import { useStudio } from '../context';
import { readable } from '../data/space';
import { AssetThumbnail } from '../fields/asset-thumbnail';
import { fileOf } from '../fields/values';
import { useTexts } from '../language';
import { nameOf } from '../lists/item-name';
import { listTexts } from '../lists/texts';
import { StatusBadge } from '../status-badge';
import type { Hit } from './hits';
import { findHolder, mayBeHeld } from './holder';
import { findTexts } from './texts';

/** A row that the next key replaces asks for no page. */
const restMilliseconds = 350;
/** Of the words and spaces before the first match, since a row has one line for them all. */
const leadParts = 6;

function Passage({ text, typed }: { text: string; typed: string }): ReactNode {
  const parts = excerpt(text, typed);
  const start = Math.max(0, parts.findIndex(({ isMatch }) => isMatch) - leadParts);
  return (
    <Text textStyle="xs" color="fg.muted" truncate>
      {start > 0 && '…'}
      {parts.slice(start).map((part, index) =>
        part.isMatch ? (
          <chakra.b key={index} color="fg" fontWeight="semibold">
            {part.text}
          </chakra.b>
        ) : (
          part.text
        ),
      )}
    </Text>
  );
}

export function HitRow({ hit: { entity, match }, typed }: { hit: Hit; typed: string }): ReactNode {
  const studio = useStudio();
  const { space } = studio;
  const { on } = useTexts(findTexts);
  const { untitled } = useTexts(listTexts);
  const [hasRested, setRested] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRested(true), restMilliseconds);
    return () => clearTimeout(timer);
  }, []);
  const { data: holder } = useSWR(
    hasRested && mayBeHeld(entity, studio) && ['holder', entity.sys.id],
    () => findHolder(entity, studio),
  );
  const item = readable(entity);
  const isAsset = entity.sys.type === 'Asset';
  const kind = isAsset
    ? fileOf(space.valueOf(item, 'file'))?.fileName
    : (space.variantOf(item)?.label ?? space.typeOf(entity)?.name);
  return (
    <>
      {isAsset && <AssetThumbnail item={item} boxSize="9" />}
      <Stack gap="0" flex="1" minWidth="0">
        <Text fontWeight="medium" truncate>
          {nameOf(entity, space) ?? untitled}
        </Text>
        <Text textStyle="xs" color="fg.muted" truncate>
          {kind} {holder && on(nameOf(holder.page, space) ?? untitled)}
        </Text>
        {match && <Passage text={match.text} typed={typed} />}
      </Stack>
      <StatusBadge entity={entity} />
    </>
  );
}
