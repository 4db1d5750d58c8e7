import { Badge, Button, Flex, Text } from '@chakra-ui/react';
import { Check, Download, FileUp, Languages, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { fold } from '../../shared/fold';
import { truncate } from '../../shared/truncate';
import { useStudio } from '../context';
import { keyOf } from '../data/entities';
import { isHtmlField } from '../fields/field-kinds';
import { valueText } from '../fields/value-text';
import { wordsOf } from '../fields/value-view';
import { addressOfField } from '../finding/holder';
import { ListedRow, ListedRows } from '../findings/listed-rows';
import { useSurvey } from '../findings/survey';
import { keepsBases } from '../forms/outdated-translations';
import { Commands } from '../frame/commands';
import { Notice } from '../frame/states';
import { StudioLink } from '../frame/studio-link';
import { defineTexts, useLanguage, useTexts } from '../language';
import { FilterSelect, SearchBox } from '../lists/filter-bar';
import { listTexts } from '../lists/texts';
import { studioPaths, useLocation } from '../navigation';
import { useNames } from '../publishing/names';
import { rightsTypeOf } from '../rights';
import { readByIds } from '../store/by-ids';
import { itemOf } from '../releases/data';
import { ExportDialog, ImportDialog } from './dialogs';
import type { Outgoing } from './outgoing';
import { currentRows, readSiteGaps, type GapRow } from './site-gaps';
import { translatingTexts } from './texts';
import { outgoingItems } from './what-goes';

const texts = defineTexts({
  en: {
    languages: 'Languages',
    counts: (missing: string, outdated: string) => `Missing: ${missing} · Out of date: ${outdated}`,
    anyState: 'Any status',
    media: 'Pictures and files',
    list: 'To translate',
    complete: 'Everything is translated and up to date',
    oneLanguage: 'The site has only one language',
    hosted:
      'This space does not record what a translation was written for. One counts as out of date only while its source has unpublished changes.',
  },
  pt: {
    languages: 'Idiomas',
    counts: (missing, outdated) => `Pendentes: ${missing} · Desatualizadas: ${outdated}`,
    anyState: 'Qualquer situação',
    media: 'Imagens e arquivos',
    list: 'A traduzir',
    complete: 'Tudo está traduzido e atualizado',
    oneLanguage: 'O site tem um só idioma',
    hosted:
      'Este espaço não registra para qual texto uma tradução foi escrita. Ela só conta como desatualizada enquanto o original tem alterações não publicadas.',
  },
  es: {
    languages: 'Idiomas',
    counts: (missing, outdated) => `Pendientes: ${missing} · Desactualizadas: ${outdated}`,
    anyState: 'Cualquier estado',
    media: 'Imágenes y archivos',
    list: 'Por traducir',
    complete: 'Todo está traducido y actualizado',
    oneLanguage: 'El sitio tiene un solo idioma',
    hosted:
      'Este espacio no registra para qué texto se escribió una traducción. Solo cuenta como desactualizada mientras el original tiene cambios sin publicar.',
  },
});

const states = ['outdated', 'missing'] as const;

function LanguageCards({ rows, locale }: { rows: readonly GapRow[]; locale: string }): ReactNode {
  const { space } = useStudio();
  const text = useTexts(texts);
  const language = useLanguage();
  const count = (code: string, state: GapRow['state']): string =>
    rows
      .filter((row) => row.locale === code && row.state === state)
      .length.toLocaleString(language);
  return (
    <Flex as="nav" aria-label={text.languages} gap="2" wrap="wrap">
      {space.locales.slice(1).map(({ code, name }) => (
        <StudioLink
          key={code}
          href={`${studioPaths.upkeep('translations')}?${new URLSearchParams({ locale: code })}`}
          aria-current={code === locale ? 'page' : undefined}
          flex={{ base: '1 0 100%', sm: '0 1 auto' }}
          px="4"
          py="2"
          bg="bg"
          borderWidth="1px"
          rounded="sm"
          _hover={{ borderColor: 'border.emphasized' }}
          _currentPage={{ borderColor: 'fg', boxShadow: 'inset 0 0 0 1px currentColor' }}
        >
          <Text fontWeight="medium">{name}</Text>
          <Text color="fg.muted" textStyle="xs">
            {text.counts(count(code, 'missing'), count(code, 'outdated'))}
          </Text>
        </StudioLink>
      ))}
    </Flex>
  );
}

function Row({ row }: { row: GapRow }): ReactNode {
  const { space } = useStudio();
  const text = useTexts(translatingTexts);
  const names = useNames();
  const { item, holder, state, words, ...address } = row;
  const field = space.typeOf(item.entity)?.fields.find(({ id }) => id === address.field);
  const source = valueText(item.fields[address.field]?.[space.defaultLocale]);
  const isHtml = field && isHtmlField(space, item.entity, field);
  return (
    <ListedRow
      href={addressOfField(address, holder)}
      place={names.place(item, address, holder)}
      badge={<Badge colorPalette={state === 'missing' ? 'orange' : 'yellow'}>{text[state]}</Badge>}
    >
      <Text color="fg.muted" truncate lang={space.defaultLocale}>
        {truncate(isHtml ? wordsOf(source) : source, 200)}
      </Text>
    </ListedRow>
  );
}

function Gaps(): ReactNode {
  const studio = useStudio();
  const { space, rights } = studio;
  const text = { ...useTexts(listTexts), ...useTexts(translatingTexts), ...useTexts(texts) };
  const { query } = useLocation();
  const [task, setTask] = useState<'send' | 'receive'>();
  const survey = useSurvey('translations', (onProgress) => readSiteGaps(studio, onProgress));
  const { result } = survey;
  const all = useMemo(() => (result ? currentRows(result, studio) : []), [result, studio]);

  const codes = space.locales.slice(1).map(({ code }) => code);
  const locale =
    [query.get('locale'), ...rights.translatesSome, ...codes].find(
      (code) => code && codes.includes(code),
    ) ?? '';
  const [search = '', state, type] = ['q', 'status', 'type'].map((n) => query.get(n) ?? undefined);
  const terms = fold(search).split(/\s+/).filter(Boolean);
  const own = all.filter((row) => row.locale === locale);
  const rows = states.flatMap((each) =>
    own.filter(
      (row) =>
        row.state === each &&
        (!state || state === each) &&
        (!type || rightsTypeOf(row.item.entity) === type) &&
        terms.every((term) => row.words().includes(term)),
    ),
  );
  const types = [...new Set(own.map(({ item }) => rightsTypeOf(item.entity)))]
    .map((value) => ({ value, label: space.typeById(value)?.name ?? text.media }))
    .sort((one, other) => one.label.localeCompare(other.label));

  // A few are read again, since the list may be minutes old. For many, the import flags what was.
  async function readListed(): Promise<Outgoing> {
    const listed = [...new Set(rows.map(({ item }) => item))];
    const items = listed.length > 800 ? listed : (await readByIds(studio.api, listed)).map(itemOf);
    return { ...(await outgoingItems(items, studio)), only: rows };
  }

  if (!result) return survey.waiting;
  const commands = [
    rows.length > 0 && { label: text.send, run: () => setTask('send') },
    rights.proposesSome && { label: text.receive, run: () => setTask('receive') },
  ];
  return (
    <>
      <Commands list={commands.filter((command) => command !== false)} isOfScreen />
      <Flex gap="3" wrap="wrap" justify="space-between" align="center">
        <LanguageCards rows={all} locale={locale} />
        <Flex gap="2" wrap="wrap">
          <Button
            size="sm"
            variant="outline"
            bg="bg"
            disabled={rows.length === 0}
            onClick={() => setTask('send')}
          >
            <Download /> {text.send}
          </Button>
          {rights.proposesSome && (
            <Button size="sm" variant="outline" bg="bg" onClick={() => setTask('receive')}>
              <FileUp /> {text.receive}
            </Button>
          )}
          {survey.again}
        </Flex>
      </Flex>
      {!keepsBases(studio) && <Text color="fg.muted">{text.hosted}</Text>}
      {own.length > 0 && (
        <Flex role="search" gap="2" wrap="wrap">
          <SearchBox search={search} />
          <FilterSelect
            name="type"
            label={text.type}
            value={type}
            any={text.anyType}
            choices={types}
          />
          <FilterSelect
            name="status"
            label={text.status}
            value={state}
            any={text.anyState}
            choices={states.map((value) => ({ value, label: text[value] }))}
          />
        </Flex>
      )}
      {own.length === 0 && <Notice icon={<Check />} title={text.complete} />}
      {own.length > 0 && rows.length === 0 && <Notice icon={<SearchX />} title={text.noMatch} />}
      {rows.length > 0 && (
        <ListedRows label={text.list} rows={rows}>
          {(row) => <Row key={`${keyOf(row)} ${row.field}`} row={row} />}
        </ListedRows>
      )}
      {task === 'send' && (
        <ExportDialog
          name={space.manifest.site.name}
          locale={locale}
          read={readListed}
          isFixed
          onClose={() => setTask(undefined)}
        />
      )}
      {task === 'receive' && (
        <ImportDialog onChanged={survey.refresh} onClose={() => setTask(undefined)} />
      )}
    </>
  );
}

export default function TranslationsScreen(): ReactNode {
  const { oneLanguage } = useTexts(texts);
  const { space } = useStudio();
  return space.locales.length > 1 ? <Gaps /> : <Notice icon={<Languages />} title={oneLanguage} />;
}
