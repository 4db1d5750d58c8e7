import { Button, HStack, Progress, Stack, Text } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { mimetypeGroups } from '../../shared/mimetype-groups';
import { messageOf } from '../../shared/user-error';
import { ApiError } from '../data/api';
import { defineTexts, useTexts } from '../language';
import { useUploads } from '../uploads/use-uploads';
import { groupNames } from './links/texts';
import { ProblemText } from './problem-text';
import { WrongReplacement } from './replacement';
import { maxUploadMegabytes as megabytes, refusalOf } from './upload';

const texts = defineTexts({
  en: {
    upload: 'Upload',
    replace: 'Replace file',
    hint: `Or drop a file here, of up to ${megabytes} MB.`,
    hintOfMany: `Or drop files here, of up to ${megabytes} MB each.`,
    count: (done: number, all: number) => `${done} of ${all} uploaded`,
    retry: 'Send those again',
    tooMany: (count: number) => `was left out, as ${count} files are the most at once.`,
    sending: 'Uploading',
    processing: 'Processing',
    tooLarge: `is larger than ${megabytes} MB.`,
    empty: 'is empty.',
    wrongKind: 'is of a kind that this field does not take. It takes:',
    inUse: 'cannot take the place of this file, which is in use. Choose one of these kinds:',
    misnamed: 'is not the kind of file that its name says, or is damaged.',
    noRoom: 'was left out, as the field has no room for it.',
    failed: 'was not uploaded.',
    offline: 'Check your connection and try again.',
  },
  pt: {
    upload: 'Enviar',
    replace: 'Substituir arquivo',
    hint: `Ou solte aqui um arquivo de até ${megabytes} MB.`,
    hintOfMany: `Ou solte aqui arquivos de até ${megabytes} MB cada.`,
    count: (done, all) => `${done} de ${all} enviados`,
    retry: 'Enviar esses de novo',
    tooMany: (count) => `ficou de fora, pois o máximo é de ${count} arquivos por vez.`,
    sending: 'Enviando',
    processing: 'Processando',
    tooLarge: `tem mais de ${megabytes} MB.`,
    empty: 'está vazio.',
    wrongKind: 'é de um tipo que este campo não aceita. Ele aceita:',
    inUse: 'não pode substituir este arquivo, que está em uso. Escolha um destes tipos:',
    misnamed: 'não é o tipo de arquivo que o nome indica, ou está danificado.',
    noRoom: 'ficou de fora, pois não cabe no campo.',
    failed: 'não foi enviado.',
    offline: 'Verifique sua conexão e tente de novo.',
  },
  es: {
    upload: 'Subir',
    replace: 'Reemplazar archivo',
    hint: `O suelte aquí un archivo de hasta ${megabytes} MB.`,
    hintOfMany: `O suelte aquí archivos de hasta ${megabytes} MB cada uno.`,
    count: (done, all) => `${done} de ${all} subidos`,
    retry: 'Subir esos de nuevo',
    tooMany: (count) => `quedó fuera, pues el máximo es de ${count} archivos a la vez.`,
    sending: 'Subiendo',
    processing: 'Procesando',
    tooLarge: `pesa más de ${megabytes} MB.`,
    empty: 'está vacío.',
    wrongKind: 'es de un tipo que este campo no acepta. Acepta:',
    inUse: 'no puede sustituir a este archivo, que está en uso. Elija uno de estos tipos:',
    misnamed: 'no es el tipo de archivo que indica su nombre, o está dañado.',
    noRoom: 'quedó fuera, pues no cabe en el campo.',
    failed: 'no se subió.',
    offline: 'Revise su conexión e inténtelo de nuevo.',
  },
});

/** The file dialog can filter by whole families, such as `image/*`, but not by every group. */
function acceptOf(groups: readonly string[]): string | undefined {
  const starts = groups.flatMap((group) => mimetypeGroups.get(group) ?? group);
  const areFamilies = starts.every((start) => start.endsWith('/'));
  return areFamilies ? starts.map((start) => `${start}*`).join() : undefined;
}

interface Props {
  send: (file: File, onProgress: (fraction: number) => void) => Promise<unknown>;
  /** The mimetype groups that it takes. None means any. */
  groups?: readonly string[];
  maxFiles?: number;
  /** More than one ends their order, so it suits a library and no field. */
  atOnce?: number;
  isReplacing?: boolean;
  /** Other ways to fill the field, shown beside the button. */
  children?: ReactNode;
}

export function UploadZone(props: Props): ReactNode {
  const { send, groups = [], maxFiles = 1, atOnce = 1, isReplacing, children } = props;
  const words = useTexts(texts);
  const names = useTexts(groupNames);
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const { uploads, add, retry } = useUploads(atOnce);
  const open = uploads.filter(({ state }) => state === 'waiting' || state === 'sending');
  const failed = uploads.filter(({ state }) => state === 'failed');
  const doneCount = uploads.length - open.length - failed.length;
  // A field's room is counted anew only once its files are in it.
  const isClosed = open.length > 0 && atOnce === 1;
  const kinds = (ids: readonly string[]): string => ids.map((id) => names[id] ?? id).join(', ');

  function refusalAt(file: File, index: number): string | undefined {
    if (index >= maxFiles) return atOnce === 1 ? words.noRoom : words.tooMany(maxFiles);
    const refusal = refusalOf(file, groups);
    return refusal === 'wrongKind'
      ? `${words.wrongKind} ${kinds(groups)}.`
      : refusal && words[refusal];
  }

  function reasonOf(error: unknown): string {
    if (error instanceof WrongReplacement) return `${words.inUse} ${kinds(error.groups)}.`;
    if (error instanceof ApiError && error.status === 415) return words.misnamed;
    const isOffline = error instanceof ApiError && error.status === 0;
    return `${words.failed} ${isOffline ? words.offline : messageOf(error)}`;
  }

  function uploadAll(files: readonly File[]): void {
    add(files.map((file, index) => ({ file, send, reasonOf, refusal: refusalAt(file, index) })));
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop' && !isClosed) uploadAll([...event.dataTransfer.files]);
  }

  return (
    <Stack
      border="1px dashed"
      borderColor={isOver ? 'fg' : 'border.emphasized'}
      bg={isOver ? 'bg.muted' : undefined}
      rounded="sm"
      p="2.5"
      gap="1.5"
      {...{ onDragOver: onDrag, onDragLeave: onDrag, onDrop: onDrag }}
    >
      <HStack wrap="wrap">
        <Button
          size="xs"
          variant="outline"
          disabled={isClosed}
          onClick={() => input.current?.click()}
        >
          <Upload /> {isReplacing ? words.replace : words.upload}
        </Button>
        {children}
      </HStack>
      <input
        ref={input}
        hidden
        type="file"
        accept={acceptOf(groups)}
        multiple={maxFiles > 1}
        onChange={({ target }) => {
          uploadAll([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {uploads.length > 1 && (
        <Text role="status" textStyle="xs">
          {words.count(doneCount, uploads.length)}
        </Text>
      )}
      {open
        .filter(({ state }) => state === 'sending')
        .map(({ id, file, fraction }) => (
          <Progress.Root key={id} size="xs" value={Math.round(fraction * 100)}>
            <Progress.Label textStyle="xs" overflowWrap="anywhere">
              {fraction < 1 ? words.sending : words.processing} {file.name}
            </Progress.Label>
            <Progress.Track>
              <Progress.Range />
            </Progress.Track>
          </Progress.Root>
        ))}
      {open.length === 0 && (
        <Text color="fg.muted" textStyle="xs">
          {maxFiles > 1 ? words.hintOfMany : words.hint}
        </Text>
      )}
      {failed.map(({ id, file, problem }) => (
        <ProblemText key={id}>
          “{file.name}” {problem}
        </ProblemText>
      ))}
      {failed.some(({ mayPass }) => mayPass) && (
        <Button size="xs" variant="outline" alignSelf="start" onClick={retry}>
          {words.retry}
        </Button>
      )}
    </Stack>
  );
}
