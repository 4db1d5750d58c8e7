import { Button, Field, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { fold } from '../../shared/fold';
import { useStudio } from '../context';
import { Select } from '../fields/select';
import { Pending, TaskDialog } from '../frame/task-dialog';
import { defineTexts, useLanguage, useTexts } from '../language';
import { useNames } from '../publishing/names';
import { Tick } from '../publishing/tick';
import { outgoingFiles, type Order, type Outgoing } from './outgoing';
import { translatingTexts } from './texts';
import { wordsIn } from './xliff/passage';
import { writeXliff, xliffVersions, type XliffVersion } from './xliff/write';

const texts = defineTexts({
  en: {
    title: 'Export for a translator',
    about:
      'Translation tools open this XLIFF file. Import it when it is back, and it becomes drafts.',
    format: 'Format',
    formatHelp: 'Nearly every tool reads 1.2.',
    whole: 'Include what is already translated and up to date',
    size: (passages: string, words: string) => `Passages: ${passages}. Words: ${words}.`,
    nothing: 'There is nothing to translate into this language.',
    part: 'Part',
    partOf: (place: number, count: number) => `${place} of ${count}`,
    partsHelp: 'This is too much for one file. Download each part, and import them in any order.',
    download: 'Download',
    earlier: 'Earlier translation:',
    slug: 'Part of a web address: lower-case words, joined by hyphens.',
  },
  pt: {
    title: 'Exportar para tradução',
    about:
      'As ferramentas de tradução abrem este arquivo XLIFF. Importe-o quando voltar, e ele vira rascunhos.',
    format: 'Formato',
    formatHelp: 'Quase todas as ferramentas leem o 1.2.',
    whole: 'Incluir o que já está traduzido e atualizado',
    size: (passages, words) => `Trechos: ${passages}. Palavras: ${words}.`,
    nothing: 'Não há nada a traduzir para este idioma.',
    part: 'Parte',
    partOf: (place, count) => `${place} de ${count}`,
    partsHelp: 'É demais para um só arquivo. Baixe cada parte e importe-as em qualquer ordem.',
    download: 'Baixar',
    earlier: 'Tradução anterior:',
    slug: 'Parte de um endereço web: palavras em minúsculas, unidas por hifens.',
  },
  es: {
    title: 'Exportar para traducir',
    about:
      'Las herramientas de traducción abren este archivo XLIFF. Impórtelo cuando vuelva, y se convierte en borradores.',
    format: 'Formato',
    formatHelp: 'Casi todas las herramientas leen el 1.2.',
    whole: 'Incluir lo que ya está traducido y actualizado',
    size: (passages, words) => `Fragmentos: ${passages}. Palabras: ${words}.`,
    nothing: 'No hay nada que traducir a este idioma.',
    part: 'Parte',
    partOf: (place, count) => `${place} de ${count}`,
    partsHelp:
      'Es demasiado para un solo archivo. Descargue cada parte e impórtelas en cualquier orden.',
    download: 'Descargar',
    earlier: 'Traducción anterior:',
    slug: 'Parte de una dirección web: palabras en minúsculas, unidas por guiones.',
  },
});

function save(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Props {
  /** What the file is named after. */
  name: string;
  /** The language to begin with, if it is one that is translated into. */
  locale?: string;
  /** The language and the fields were chosen already. */
  isFixed?: boolean;
  read: () => Promise<Outgoing>;
  onClose: () => void;
}

export default function ExportDialog(props: Props): ReactNode {
  const { name, isFixed, read, onClose } = props;
  const { space, rights } = useStudio();
  const text = { ...useTexts(translatingTexts), ...useTexts(texts) };
  const names = useNames();
  const language = useLanguage();
  const locales = space.locales.slice(1);
  const [locale, setLocale] = useState(() => {
    const codes = locales.map(({ code }) => code);
    const wanted = [props.locale, ...rights.translatesSome, ...codes];
    return wanted.find((code) => code && codes.includes(code)) ?? '';
  });
  const [version, setVersion] = useState<XliffVersion>('1.2');
  const [chosenPart, setPart] = useState(0);
  const [isWhole, setWhole] = useState(false);
  const { data, error, mutate } = useSWRImmutable<Outgoing, Error>(['outgoing', useId()], read);

  const say: Order['say'] = {
    ...text,
    place: names.place,
  };
  const files = data && outgoingFiles(data, space, { locale, isWhole, say });
  const count = files?.length ?? 0;
  const part = Math.min(chosenPart, count - 1);
  const file = files?.[part];
  const words = file?.units.flatMap(({ passage }) => wordsIn(passage.pieces).match(/\S+/g) ?? []);
  const format = (number = 0): string => number.toLocaleString(language);

  function download(): void {
    if (!file) return;
    const stem =
      fold(name)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'content';
    const blob = new Blob([writeXliff(file, version)], { type: 'application/xliff+xml' });
    save(blob, `${stem}${count > 1 ? `-${part + 1}` : ''}.${locale}.xlf`);
    if (part + 1 < count) setPart(part + 1);
    else onClose();
  }

  const action = (
    <Button disabled={!file} onClick={download}>
      <Download /> {text.download}
    </Button>
  );
  return (
    <TaskDialog title={text.title} action={action} onClose={onClose}>
      <Text>{text.about}</Text>
      <Field.Root>
        <Field.Label>{text.language}</Field.Label>
        <Select
          value={locale}
          disabled={isFixed}
          options={locales.map((each) => ({ value: each.code, label: each.name }))}
          onChange={setLocale}
        />
      </Field.Root>
      <Field.Root>
        <Field.Label>{text.format}</Field.Label>
        <Select
          value={version}
          options={xliffVersions.map((value) => ({ value, label: `XLIFF ${value}` }))}
          onChange={(value) => setVersion(xliffVersions.find((each) => each === value) ?? version)}
        />
        <Field.HelperText>{text.formatHelp}</Field.HelperText>
      </Field.Root>
      {!isFixed && (
        <Tick isTicked={isWhole} onChange={setWhole}>
          {text.whole}
        </Tick>
      )}
      {files && count > 1 && (
        <Field.Root>
          <Field.Label>{text.part}</Field.Label>
          <Select
            value={String(part)}
            options={files.map((_, at) => ({
              value: String(at),
              label: text.partOf(at + 1, count),
            }))}
            onChange={(value) => setPart(Number(value))}
          />
          <Field.HelperText>{text.partsHelp}</Field.HelperText>
        </Field.Root>
      )}
      {files ? (
        <Text role="status" fontWeight="medium">
          {file ? text.size(format(file.units.length), format(words?.length)) : text.nothing}
        </Text>
      ) : (
        <Pending error={error} onRetry={() => mutate()} />
      )}
    </TaskDialog>
  );
}
