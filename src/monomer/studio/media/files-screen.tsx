import { Button, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import { mediaType } from '../../shared/accounts/roles';
import { messageOf } from '../../shared/user-error';
import { BulkBar } from '../bulk/bulk-bar';
import { SelectBox, useSelection } from '../bulk/selection';
import { bulkTexts } from '../bulk/texts';
import { useStudio } from '../context';
import { refOf, statusOf, type Entity } from '../data/entities';
import { readable } from '../data/space';
import { typing } from '../fields/editor-props';
import { textOf, unlessEmpty } from '../fields/values';
import { Rows } from '../frame/rows';
import { LoadFailure, Loading, Notice } from '../frame/states';
import { StudioLink } from '../frame/studio-link';
import { toaster } from '../frame/toaster';
import { useUndoToast } from '../frame/undo-toast';
import { useTexts } from '../language';
import { readFilters } from '../lists/list-query';
import { Pager } from '../lists/list-screen';
import { studioPaths, useLocation } from '../navigation';
import { useStoreValue } from '../store/hooks';
import { FileRow } from './file-row';
import { findDuplicates, lacksAltText, readAssets, readUses, type Uses } from './library';
import { inherited, relinkings } from './merge-duplicates';
import { mediaTexts } from './texts';

const views = ['undescribed', 'duplicates', 'unused'] as const;
type View = (typeof views)[number];

const pageSize = 25;
/** A row must not vanish while someone types into it, so the library is read once a visit. */
const onOpening = { revalidateOnFocus: false, revalidateOnReconnect: false, dedupingInterval: 0 };

interface FindingsProps<Found> {
  view: View;
  reading: SWRResponse<Found[], Error>;
  /** If not all that was read. */
  found?: Found[];
  children: (found: Found[]) => ReactNode;
}

function Findings<Found>({ view, reading, found, children }: FindingsProps<Found>): ReactNode {
  const text = useTexts(mediaTexts);
  const asked = readFilters(useLocation().query).page;
  const { error, isValidating, mutate } = reading;
  const data = found ?? reading.data;
  if (error) return <LoadFailure retry={() => void mutate()} />;
  if (!data || isValidating) return <Loading />;
  if (data.length === 0) return <Notice icon={<CircleCheck />} title={text.none[view]} />;
  const page = Math.min(asked, Math.ceil(data.length / pageSize));
  return (
    <>
      <Text color="fg.muted">{text.about[view]}</Text>
      {children(data.slice((page - 1) * pageSize, page * pageSize))}
      <Pager page={page} total={data.length} pageSize={pageSize} />
    </>
  );
}

function AltText({ asset, label }: { asset: Entity; label: string }): ReactNode {
  const { store, space, rights } = useStudio();
  const { altHint } = useTexts(mediaTexts);
  const address = { ...refOf(asset), field: 'description', locale: space.defaultLocale };
  const value = useStoreValue(() => store.get(address)?.fields.description?.[address.locale]);
  if (!rights.may('edit', mediaType)) return null;
  return (
    <Input
      aria-label={label}
      placeholder={altHint}
      size="sm"
      flex="2 1 16rem"
      value={textOf(value)}
      onChange={({ target }) => {
        store.adopt(asset);
        store.set(address, unlessEmpty(target.value), typing);
      }}
    />
  );
}

function Undescribed(): ReactNode {
  const studio = useStudio();
  const text = useTexts(mediaTexts);
  const reading = useSWR<Entity[], Error>(
    'undescribed pictures',
    async () => (await readAssets(studio)).filter((asset) => lacksAltText(asset, studio.space)),
    onOpening,
  );
  return (
    <Findings view="undescribed" reading={reading}>
      {(assets) => (
        <Rows label={text.views.undescribed}>
          {assets.map((asset) => (
            <FileRow key={asset.sys.id} asset={asset}>
              {(name) => <AltText asset={asset} label={text.altOf(name)} />}
            </FileRow>
          ))}
        </Rows>
      )}
    </Findings>
  );
}

interface Group {
  assets: Entity[];
  uses: Uses;
}

function DuplicateGroup({ assets, uses }: Group): ReactNode {
  const studio = useStudio();
  const { store } = studio;
  const text = useTexts(mediaTexts);
  const tell = useUndoToast();
  const [keptOne, setKept] = useState<Entity>();
  function countOf(asset: Entity): number {
    const sources = !keptOne ? [asset] : keptOne === asset ? assets : [];
    return new Set(sources.flatMap(({ sys }) => [...(uses.get(sys.id) ?? [])])).size;
  }
  const othersOf = (kept: Entity): Entity[] => assets.filter((asset) => asset !== kept);

  async function keep(kept: Entity): Promise<void> {
    const others = othersOf(kept).map(({ sys }) => sys.id);
    const changes = await relinkings(studio, kept.sys.id, others);
    if (!changes) return void toaster.error({ title: text.notYours });
    const step = store.setMany([...changes, ...inherited(studio, kept, othersOf(kept))]);
    setKept(kept);
    async function undo(): Promise<void> {
      await store.load(step, { refresh: true });
      if (!store.takeBack(step)) throw new Error(text.changedSince);
      setKept(keptOne);
    }
    const count = new Set(changes.map(({ address }) => address.id)).size;
    tell(text.merged(count), step.length > 0 ? undo : undefined);
  }
  const fail = (error: unknown): unknown => toaster.error({ title: messageOf(error) });
  return (
    <Rows label={text.views.duplicates}>
      {assets.map((asset) => (
        <FileRow
          key={asset.sys.id}
          asset={asset}
          note={countOf(asset) ? text.uses(countOf(asset)) : text.notUsed}
        >
          {(name) =>
            studio.rights.may('edit', mediaType) &&
            othersOf(asset).some(countOf) && (
              <Button
                size="xs"
                variant="outline"
                aria-label={`${text.keep}: ${name}`}
                onClick={() => void keep(asset).catch(fail)}
              >
                {text.keep}
              </Button>
            )
          }
        </FileRow>
      ))}
    </Rows>
  );
}

function Duplicates(): ReactNode {
  const studio = useStudio();
  async function read(): Promise<Group[]> {
    const groups = await findDuplicates(await readAssets(studio), studio.space);
    const uses = groups.length > 0 ? await readUses(studio) : new Map();
    return groups.map((assets) => ({ assets, uses }));
  }
  return (
    <Findings
      view="duplicates"
      reading={useSWR<Group[], Error>('duplicate files', read, onOpening)}
    >
      {(groups) =>
        groups.map((group) => <DuplicateGroup key={group.assets[0]?.sys.id} {...group} />)
      }
    </Findings>
  );
}

function UnusedRows({ assets }: { assets: Entity[] }): ReactNode {
  const { space, rights } = useStudio();
  const text = useTexts(mediaTexts);
  const { select } = useTexts(bulkTexts);
  const selection = useSelection(assets);
  const tickOf = (asset: Entity): ReactNode => (
    <SelectBox
      label={select(space.titleOf(readable(asset)) ?? text.untitled)}
      isTicked={selection.has(asset)}
      onToggle={(isRange) => selection.toggle(asset, isRange)}
    />
  );
  return (
    <>
      <Rows label={text.views.unused}>
        {assets.map((asset) => (
          <FileRow
            key={asset.sys.id}
            asset={asset}
            tick={rights.may('edit', mediaType) && tickOf(asset)}
          />
        ))}
      </Rows>
      <BulkBar selection={selection} shown={assets} />
    </>
  );
}

function Unused(): ReactNode {
  const studio = useStudio();
  async function read(): Promise<Entity[]> {
    const [assets, uses] = await Promise.all([readAssets(studio), readUses(studio)]);
    return assets.filter(({ sys }) => !uses.has(sys.id));
  }
  const reading = useSWR<Entity[], Error>('unused files', read, onOpening);
  const { store } = studio;
  useStoreValue(() => store.revision);
  // What is archived or deleted here leaves the list, and comes back with an undo.
  const left = reading.data?.filter((asset) => {
    const now = store.get(refOf(asset))?.entity ?? asset;
    return !store.isMissing(refOf(asset)) && statusOf(now) !== 'archived';
  });
  return (
    <Findings view="unused" reading={reading} found={left}>
      {(assets) => <UnusedRows assets={assets} />}
    </Findings>
  );
}

const screens = { undescribed: Undescribed, duplicates: Duplicates, unused: Unused };

export default function FilesScreen(): ReactNode {
  const text = useTexts(mediaTexts);
  const asked = useLocation().query.get('view');
  const view = views.find((each) => each === asked) ?? 'undescribed';
  const Screen = screens[view];
  return (
    <Stack gap="4">
      <HStack as="nav" aria-label={text.show} wrap="wrap">
        {views.map((each) => (
          <Button key={each} asChild size="xs" variant={each === view ? 'solid' : 'outline'}>
            <StudioLink
              href={`${studioPaths.upkeep('media')}?view=${each}`}
              aria-current={each === view ? 'true' : undefined}
            >
              {text.views[each]}
            </StudioLink>
          </Button>
        ))}
      </HStack>
      <Screen />
    </Stack>
  );
}
