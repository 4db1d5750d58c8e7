import { IconButton } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { findMethod, isFindKey } from '../../engine/preview/find-key';
import { mediaType } from '../../shared/accounts/roles';
import { messageOf } from '../../shared/user-error';
import { isRecord } from '../../shared/values/json';
import { useStudio } from '../context';
import { offeredCommands, type Command } from '../frame/commands';
import { toaster } from '../frame/toaster';
import { latestUndo } from '../frame/undo-toast';
import { useTexts } from '../language';
import { pageTypes } from '../lists/new-page';
import { NewPageDialog } from '../lists/new-page-dialog';
import { listTexts } from '../lists/texts';
import { navigate, studioPaths } from '../navigation';
import { useUpkeepTabs } from '../upkeep/upkeep-screen';
import { Palette } from './palette';
import { findTexts } from './texts';

function useFindKey(onPress: () => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      if (!isFindKey(event)) return;
      event.preventDefault();
      press();
    };
    const onMessage = ({ data, source }: MessageEvent<unknown>): void => {
      if (!isRecord(data) || data.method !== findMethod) return;
      const focused = document.activeElement;
      if (focused instanceof HTMLIFrameElement && focused.contentWindow === source) press();
    };
    addEventListener('keydown', onKey, listening);
    addEventListener('message', onMessage, listening);
    return () => listening.abort();
  }, []);
}

/** The top bar's search button, and Ctrl+K. */
export function Finder(): ReactNode {
  const { space, store, rights } = useStudio();
  const text = { ...useTexts(listTexts), ...useTexts(findTexts) };
  const tabs = useUpkeepTabs();
  const [commands, setCommands] = useState<Command[]>();
  const [isMakingPage, setMakingPage] = useState(false);
  const [pageType, ...otherTypes] = pageTypes(space).filter(({ id }) => rights.may('edit', id));

  function create(typeId: string): void {
    store.create(typeId).then(
      (item) => navigate(studioPaths.edit(item)),
      (error: unknown) => toaster.error({ title: text.notCreated, description: messageOf(error) }),
    );
  }
  function open(): void {
    const makeable = space.contentTypes.filter(
      ({ sys: { id } }) => rights.may('edit', id) && !space.manifest.site.routes[id],
    );
    const all = [
      latestUndo(store),
      pageType && { label: text.newPage, run: () => setMakingPage(true) },
      ...offeredCommands(),
      rights.may('edit', mediaType)
        ? { label: text.upload, run: () => navigate(studioPaths.assets), isRare: true }
        : undefined,
      ...tabs.map(({ label, href }) => ({ label, run: () => navigate(href), isRare: true })),
      ...makeable.map(({ sys, name }) => ({
        label: `${text.newEntry}: ${name}`,
        run: () => create(sys.id),
        isRare: true,
      })),
    ];
    setCommands(all.filter((command) => command !== undefined));
  }
  const close = (): void => setCommands(undefined);
  useFindKey(commands ? close : open);

  const key = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl+K';
  return (
    <>
      <IconButton
        size="xs"
        variant="ghost"
        aria-label={text.find}
        aria-keyshortcuts="Control+K Meta+K"
        title={`${text.find} (${key})`}
        onClick={open}
      >
        <Search />
      </IconButton>
      {commands && <Palette commands={commands} onClose={close} />}
      {isMakingPage && pageType && (
        <NewPageDialog types={[pageType, ...otherTypes]} onClose={() => setMakingPage(false)} />
      )}
    </>
  );
}
