import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useStudio } from '../context';
import { Row, Rows } from '../frame/rows';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { useProblemText } from '../publishing/problem-texts';
import { checkRows, type Checked } from './check-rows';
import type { Way } from './save-redirects';
import type { SheetRow } from './sheets/columns';
import { sheetLimits, Unreadable } from './sheets/limits';
import { readAddresses } from './site-addresses';
import { redirectTexts } from './texts';
import { useSaving } from './use-saving';

const { megabytes, rows: mostRows } = sheetLimits;

export const importTexts = defineTexts({
  en: {
    open: 'Import',
    title: 'Import redirects',
    choose: 'Choose a file',
    rows: 'The rows of the file',
    about: `A CSV or an Excel workbook with two columns, “from” and “to”, and up to ${mostRows} rows. Nothing is saved until you have seen what each row will do.`,
    row: (number: number) => `Row ${number}`,
    instead: (to: string) => `It leads to ${to} now.`,
    fates: { refused: 'Skipped', replaces: 'Replaces', added: 'New', same: 'Already there' },
    done: (count: number) => `Imported ${count} ${count === 1 ? 'redirect' : 'redirects'}`,
    tooLarge: `The file is too large. It may have ${megabytes} MB.`,
    tooManyRows: `The file may have ${mostRows} rows. Split it in several.`,
    format:
      'This is neither a CSV nor an .xlsx workbook, or it is damaged. Save it as one of those.',
    quotes: (row: number) => `Row ${row} has a quotation mark that is not closed.`,
    columns: 'No columns of old and new addresses were found. Head them “from” and “to”.',
    empty: 'The file has no redirects.',
  },
  pt: {
    open: 'Importar',
    title: 'Importar redirecionamentos',
    choose: 'Escolher um arquivo',
    rows: 'As linhas do arquivo',
    about: `Um CSV ou uma planilha do Excel com duas colunas, “de” e “para”, e até ${mostRows} linhas. Nada é salvo antes de você ver o que cada linha fará.`,
    row: (number) => `Linha ${number}`,
    instead: (to) => `Hoje ele leva a ${to}.`,
    fates: { refused: 'Fica de fora', replaces: 'Substitui', added: 'Novo', same: 'Já existe' },
    done: (count) =>
      `Importação de ${count} ${count === 1 ? 'redirecionamento' : 'redirecionamentos'}`,
    tooLarge: `O arquivo é grande demais. Pode ter ${megabytes} MB.`,
    tooManyRows: `O arquivo pode ter ${mostRows} linhas. Divida-o em vários.`,
    format:
      'Isto não é um CSV nem uma planilha .xlsx, ou está danificado. Salve em um desses formatos.',
    quotes: (row) => `A linha ${row} tem aspas que não foram fechadas.`,
    columns:
      'Não foram encontradas colunas de endereços antigos e novos. Chame-as de “de” e “para”.',
    empty: 'O arquivo não tem redirecionamentos.',
  },
  es: {
    open: 'Importar',
    title: 'Importar redirecciones',
    choose: 'Elegir un archivo',
    rows: 'Las filas del archivo',
    about: `Un CSV o un libro de Excel con dos columnas, «origen» y «destino», y hasta ${mostRows} filas. No se guarda nada hasta que vea qué hará cada fila.`,
    row: (number) => `Fila ${number}`,
    instead: (to) => `Ahora lleva a ${to}.`,
    fates: { refused: 'Se omite', replaces: 'Sustituye', added: 'Nueva', same: 'Ya existe' },
    done: (count) => `Importación de ${count} ${count === 1 ? 'redirección' : 'redirecciones'}`,
    tooLarge: `El archivo es demasiado grande. Puede tener ${megabytes} MB.`,
    tooManyRows: `El archivo puede tener ${mostRows} filas. Divídalo en varios.`,
    format: 'Esto no es un CSV ni un libro .xlsx, o está dañado. Guárdelo en uno de esos formatos.',
    quotes: (row) => `La fila ${row} tiene unas comillas sin cerrar.`,
    columns:
      'No se encontraron columnas de direcciones antiguas y nuevas. Titúlelas «origen» y «destino».',
    empty: 'El archivo no tiene redirecciones.',
  },
});

/** In the order in which their rows are listed. */
const fates = ['refused', 'replaces', 'added', 'same'] as const;
type Fate = (typeof fates)[number];
const palettes: Record<Fate, string> = {
  refused: 'red',
  replaces: 'orange',
  added: 'green',
  same: 'gray',
};

function fateOf({ problem, isSame, replaced }: Checked): Fate {
  if (problem) return 'refused';
  if (isSame) return 'same';
  return replaced ? 'replaces' : 'added';
}

export function ImportDialog({ way, onClose }: { way: Way; onClose: () => void }): ReactNode {
  const studio = useStudio();
  const text = useTexts(importTexts);
  const { verbs } = useTexts(redirectTexts);
  const describe = useProblemText();
  const save = useSaving();
  const task = useTask();
  const input = useRef<HTMLInputElement>(null);
  const [review, setReview] = useState<{ name: string; sheet: SheetRow[]; rows: Checked[] }>();
  const rows =
    review?.rows.map((row, index) => ({
      ...row,
      fate: fateOf(row),
      number: review.sheet[index]?.number ?? 0,
    })) ?? [];
  const due = rows.filter(({ fate }) => fate === 'added' || fate === 'replaces');

  async function check(name: string, sheet: SheetRow[]): Promise<void> {
    setReview({ name, sheet, rows: await checkRows(sheet, await readAddresses(studio), studio) });
  }
  async function read(file: File): Promise<void> {
    setReview(undefined);
    const { readSheet } = await import('./sheets/read-sheet');
    const sheet = await readSheet(file).catch((error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
      throw new Error(error.reason === 'quotes' ? text.quotes(error.row) : text[error.reason]);
    });
    await check(file.name, sheet);
  }
  async function confirm(): Promise<void> {
    if (!review) return;
    const changes = due.map(({ replaced, fields }) => ({ seen: replaced?.entity, fields }));
    await save(changes, {
      title: `${text.title}: ${review.name}`,
      done: text.done(due.length),
    }).catch(async (error: unknown) => {
      // Some rows may have been written, which the next try must replace and not repeat.
      await check(review.name, review.sheet).catch(() => setReview(undefined));
      throw error;
    });
    onClose();
  }

  const action = (
    <Button loading={task.isBusy} disabled={due.length === 0} onClick={() => task.run(confirm)}>
      {verbs[way]}
    </Button>
  );
  return (
    <TaskDialog title={text.title} size="lg" action={action} isBusy={task.isBusy} onClose={onClose}>
      <Text>{text.about}</Text>
      <HStack>
        <Button
          data-autofocus
          size="sm"
          variant="outline"
          disabled={task.isBusy}
          onClick={() => input.current?.click()}
        >
          <Upload /> {text.choose}
        </Button>
        <Text color="fg.muted" truncate>
          {review?.name}
        </Text>
        <input
          ref={input}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) task.run(() => read(file));
            target.value = '';
          }}
        />
      </HStack>
      <Failure error={task.error} />
      {review && (
        <>
          <HStack role="status" wrap="wrap">
            {fates.map((fate) => {
              const count = rows.filter((row) => row.fate === fate).length;
              return (
                count > 0 && (
                  <Badge key={fate} colorPalette={palettes[fate]}>
                    {text.fates[fate]}: {count}
                  </Badge>
                )
              );
            })}
          </HStack>
          <Rows label={text.rows}>
            {fates
              .flatMap((fate) => rows.filter((row) => row.fate === fate))
              .map(({ number, from, to, fate, problem, replaced }, index) => (
                <Row
                  key={index}
                  actions={<Badge colorPalette={palettes[fate]}>{text.fates[fate]}</Badge>}
                >
                  <Text>
                    {from || '–'} → {to || '–'}
                  </Text>
                  <Text textStyle="xs" color="fg.muted">
                    {text.row(number)}. {problem && describe(problem.flaw)}
                    {fate === 'replaces' && text.instead(replaced?.to || '–')}
                  </Text>
                </Row>
              ))}
          </Rows>
        </>
      )}
    </TaskDialog>
  );
}
