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
import { outgoingFile, type Order, type Outgoing } from './outgoing';
import { translatingTexts } from './texts';
import { xliffLimits } from './xliff/parse-xml';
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
    tooMany: (limit: string, megabytes: number) =>
      `A file may have ${limit} passages and ${megabytes} MB. Export one type, page or release at a time.`,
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
    tooMany: (limit, megabytes) =>
      `Um arquivo pode ter ${limit} trechos e ${megabytes} MB. Exporte um tipo, uma página ou um lançamento por vez.`,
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
    tooMany: (limit, megabytes) =>
      `Un archivo puede tener ${limit} fragmentos y ${megabytes} MB. Exporte un tipo, una página o un lanzamiento cada vez.`,
    download: 'Descargar',
    earlier: 'Traducción anterior:',
    slug: 'Parte de una dirección web: palabras en minúsculas, unidas por guiones.',
  },
});

/** A file comes back with its targets and its tool's notes, and must then still be let in. */
const sentBytes = xliffLimits.bytes / 4;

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
  const [isWhole, setWhole] = useState(false);
  const { data, error, mutate } = useSWRImmutable<Outgoing, Error>(['outgoing', useId()], read);

  const say: Order['say'] = {
    ...text,
    place: (item, address) => `${names.item(item)} › ${names.field(item, address)}`,
  };
  const file = data && outgoingFile(data, space, { locale, isWhole, say });
  const count = file?.units.length ?? 0;
  const blob =
    file && count <= xliffLimits.units
      ? new Blob([writeXliff(file, version)], { type: 'application/xliff+xml' })
      : undefined;
  const fits = blob && blob.size <= sentBytes;
  const words = file?.units.flatMap(({ passage }) => wordsIn(passage.pieces).match(/\S+/g) ?? []);
  const format = (number = 0): string => number.toLocaleString(language);

  function download(): void {
    const stem =
      fold(name)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'content';
    if (blob) save(blob, `${stem}.${locale}.xlf`);
    onClose();
  }

  const action = (
    <Button disabled={count === 0 || !fits} onClick={download}>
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
      {file ? (
        <Text role="status" fontWeight="medium">
          {count === 0 ? text.nothing : text.size(format(count), format(words?.length))}{' '}
          {!fits && text.tooMany(format(xliffLimits.units), sentBytes / 1024 / 1024)}
        </Text>
      ) : (
        <Pending error={error} onRetry={() => mutate()} />
      )}
    </TaskDialog>
  );
}
