import { Box, Button, Center, Spinner, Stack, Text } from '@chakra-ui/react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { UndoCommand } from '../../engine/preview/undo-keys';
import { fieldName } from '../../shared/graphql-names';
import { useStudio } from '../context';
import { entryRef, type FieldAddress } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import { useStoreValue } from '../store/hooks';
import { Bridge, type TaggedElement } from './bridge';
import { fetchFrameLink, frameLinkKey, type PreviewLink } from './links';
import { Outlines } from './outlines';
import { PlacedTools, type PageControl, type RenderTools } from './placed-tools';
import { openTyping, type FieldTag, type ShownText } from './typed-field';

const texts = defineTexts({
  en: {
    title: 'Live preview',
    failed: 'The preview could not be loaded.',
    retry: 'Retry',
    archived: 'This is archived. Unarchive it to see the preview.',
  },
  pt: {
    title: 'Pré-visualização',
    failed: 'Não foi possível carregar a pré-visualização.',
    retry: 'Tentar novamente',
    archived: 'Este item está arquivado. Desarquive-o para pré-visualizar.',
  },
  es: {
    title: 'Vista previa',
    failed: 'No se pudo cargar la vista previa.',
    retry: 'Reintentar',
    archived: 'Esto está archivado. Desarchívelo para ver la vista previa.',
  },
});

/** A frame that has not connected by now shows an error of its own, or nothing. */
const connectMilliseconds = 30_000;

export interface PreviewPaneProps {
  /** A page, or a block to show alone. Its tree must be loaded, as `useTree` does. */
  entryId: string;
  locale: string;
  /** It stands beside the preview of another language. */
  isSecond?: boolean;
  /** The device's width in pixels. The frame shrinks to fit the pane. */
  width: number;
  /** Outlined, and scrolled into view when it changes. */
  selectedId?: string;
  /** `field` is `variant` for a click on a block outside its texts and pictures. */
  onFieldClick: (address: FieldAddress) => void;
  /** The editor begins to type this value in the page itself. */
  onTyping: (address: FieldAddress) => void;
  onUndo: (command: UndoCommand) => void;
  /** Shown on the selected block. */
  renderTools?: RenderTools;
}

/** The page as visitors will see it, following every edit in the store. It fills a column. */
export function PreviewPane(props: PreviewPaneProps): ReactNode {
  const { entryId, locale } = props;
  const { release } = useStudio();
  const { failed, retry, archived } = useTexts(texts);
  const isArchived = useStoreValue((store) =>
    Boolean(store.get(entryRef(entryId))?.entity.sys.archivedAt),
  );
  const [isSilent, setSilent] = useState(false);
  const { data, error, mutate } = useSWRImmutable<PreviewLink, Error>(
    [frameLinkKey, entryId, locale, release],
    () => fetchFrameLink(entryId, locale, release),
  );

  if (isArchived) return <Center height="full">{archived}</Center>;
  if (data && !isSilent)
    return <Frame key={data.url} {...props} url={data.url} onSilence={() => setSilent(true)} />;
  return (
    <Center height="full">
      {(error ?? isSilent) ? (
        <Stack role="alert" align="center">
          <Text>{failed}</Text>
          <Button
            size="sm"
            variant="outline"
            onClick={() => void mutate().then(() => setSilent(false))}
          >
            {retry}
          </Button>
        </Stack>
      ) : (
        <Spinner />
      )}
    </Center>
  );
}

function Frame(props: PreviewPaneProps & { url: string; onSilence: () => void }): ReactNode {
  const { entryId, locale, url, width, selectedId, renderTools } = props;
  const studio = useStudio();
  const { space, store } = studio;
  const { title } = useTexts(texts);
  const pane = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const bridge = useRef<Bridge>(null);
  const [room, setRoom] = useState(width);
  const [isReady, setReady] = useState(false);
  // Another language for the names makes a new space, and the page would not subscribe again.
  const [model] = useState(space);
  const [elements, setElements] = useState<TaggedElement[]>([]);

  const onFieldClick = useEffectEvent(({ entryId: id, fieldId }: FieldTag) => {
    const item = store.get(entryRef(id));
    const field = (item && space.typeOf(item.entity))?.fields.find(
      (each) => fieldName(each.id) === fieldId,
    );
    const stored = field ? space.storageLocale(field, locale) : locale;
    props.onFieldClick({ ...entryRef(id), field: field?.id ?? fieldId, locale: stored });
  });
  const onSilence = useEffectEvent(props.onSilence);
  const onUndo = useEffectEvent(props.onUndo);
  const onTyping = useEffectEvent(async (shown: ShownText) => {
    const typed = await openTyping(studio, shown, locale);
    if (typed) props.onTyping(typed.address);
    return typed;
  });
  const control = useMemo<PageControl>(
    () => ({
      typeIn: (id) => bridge.current?.typeIn(id),
      reveal: (id) => bridge.current?.reveal(id),
    }),
    [],
  );

  useEffect(() => {
    if (!frame.current) return;
    const timer = setTimeout(() => onSilence(), connectMilliseconds);
    bridge.current = new Bridge({
      frame: frame.current,
      rootId: entryId,
      space: model,
      store,
      onReady: () => {
        clearTimeout(timer);
        setReady(true);
      },
      onElements: setElements,
      onFieldClick: (tag) => onFieldClick(tag),
      onTyping: (shown) => onTyping(shown),
      onTypingLeft: () => pane.current?.querySelector('button')?.focus(),
      onUndo: (command) => onUndo(command),
    });
    const stop = bridge.current.start();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [entryId, model, store]);

  useEffect(() => {
    if (isReady && selectedId) bridge.current?.reveal(selectedId);
  }, [isReady, selectedId]);

  useEffect(() => {
    const observer = new ResizeObserver(
      ([box]) => box?.contentRect.width && setRoom(box.contentRect.width),
    );
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);

  const scale = Math.min(1, room / width);
  return (
    <Box
      ref={pane}
      flex="1"
      minHeight="0"
      minWidth="0"
      position="relative"
      overflow="clip"
      aria-busy={!isReady}
    >
      <Box
        position="absolute"
        inset="0"
        mx="auto"
        overflow="clip"
        bg="bg"
        // The page never says that the pointer has left it.
        css={{
          '&:not(:hover) [data-outline=hovered]': { outline: 'none', '& > *': { display: 'none' } },
        }}
        style={{ width: width * scale }}
      >
        {renderTools && isReady && selectedId && (
          <PlacedTools {...{ elements, selectedId, scale }} page={control} render={renderTools} />
        )}
        <iframe
          ref={frame}
          src={url}
          title={props.isSecond ? `${title} (${locale})` : title}
          style={{
            width,
            maxWidth: 'none',
            height: `${100 / scale}%`,
            transform: `scale(${scale})`,
            transformOrigin: '0 0',
            border: 0,
          }}
        />
        <Outlines {...{ elements, selectedId, locale, scale }} />
      </Box>
      {!isReady && (
        <Center position="absolute" inset="0">
          <Spinner />
        </Center>
      )}
    </Box>
  );
}
