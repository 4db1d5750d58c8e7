import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Flaw } from '../../engine/inspection/flaws';
import { useStudio } from '../context';
import { entryRef } from '../data/entities';
import { addressOfField } from '../finding/holder';
import { Notice } from '../frame/states';
import { defineTexts, useLanguage, useTexts } from '../language';
import { FilterSelect } from '../lists/filter-bar';
import { studioPaths, useLocation } from '../navigation';
import { useNames } from '../publishing/names';
import { useProblemText } from '../publishing/problem-texts';
import { itemOf } from '../releases/data';
import { ListedRow, ListedRows } from './listed-rows';
import { checks, readSiteFindings, type SiteFinding } from './site-findings';
import { useSurvey } from './survey';

const texts = defineTexts({
  en: {
    about: 'These checks read what is published, so a finding goes once its fix is published.',
    counts: (errors: string, warnings: string) => `Errors: ${errors} · Warnings: ${warnings}`,
    clean: 'The checks found nothing',
    list: 'Findings',
    kind: 'Kind of finding',
    anyKind: 'All findings',
    error: 'Error',
    warning: 'Warning',
    checks: {
      blocks: 'Blocks',
      validation: 'Values',
      links: 'Links',
      releases: 'Releases',
      translations: 'Translations',
    },
    lostEntry: 'It links to an entry that is deleted or not published, which visitors do not get.',
    unpublished: (name: string) => `It links to “${name}”, which is not published.`,
    lostAsset: 'It links to a picture or file that is deleted or not published.',
    wrongType: (type: string) => `It links to an entry of the type “${type}”, which it may not.`,
    untranslated: (languages: string) => `It is not translated into ${languages}.`,
    noBlock: (variant: string, path: string) =>
      `The site has no block for “${variant}”, so visitors do not see it on ${path}.`,
    standIn: (variant: string, path: string, other: string) =>
      `The site has no block for “${variant}”, so ${path} shows it as “${other}”.`,
    unanswered: 'The site’s own buttons or mail link here, and no published page has this address.',
    conflict: 'It conflicts with a change outside the release.',
    inRelease: (name: string) => `In “${name}”:`,
  },
  pt: {
    about:
      'Estas verificações leem o que está publicado, e um achado some quando a correção é publicada.',
    counts: (errors, warnings) => `Erros: ${errors} · Avisos: ${warnings}`,
    clean: 'As verificações não encontraram nada',
    list: 'Achados',
    kind: 'Tipo de achado',
    anyKind: 'Todos os achados',
    error: 'Erro',
    warning: 'Aviso',
    checks: {
      blocks: 'Blocos',
      validation: 'Valores',
      links: 'Links',
      releases: 'Lançamentos',
      translations: 'Traduções',
    },
    lostEntry: 'Aponta para uma entrada excluída ou não publicada, que os visitantes não recebem.',
    unpublished: (name) => `Aponta para “${name}”, que não está publicado.`,
    lostAsset: 'Aponta para uma imagem ou um arquivo excluído ou não publicado.',
    wrongType: (type) => `Aponta para uma entrada do tipo “${type}”, o que não é permitido.`,
    untranslated: (languages) => `Não está traduzido para ${languages}.`,
    noBlock: (variant, path) =>
      `O site não tem um bloco para “${variant}”, e os visitantes não o veem em ${path}.`,
    standIn: (variant, path, other) =>
      `O site não tem um bloco para “${variant}”, e ${path} o mostra como “${other}”.`,
    unanswered:
      'Botões ou e-mails do próprio site apontam para cá, e nenhuma página publicada tem este endereço.',
    conflict: 'Está em conflito com uma alteração feita fora do lançamento.',
    inRelease: (name) => `Em “${name}”:`,
  },
  es: {
    about:
      'Estas comprobaciones leen lo publicado, y un hallazgo desaparece al publicar su corrección.',
    counts: (errors, warnings) => `Errores: ${errors} · Avisos: ${warnings}`,
    clean: 'Las comprobaciones no encontraron nada',
    list: 'Hallazgos',
    kind: 'Tipo de hallazgo',
    anyKind: 'Todos los hallazgos',
    error: 'Error',
    warning: 'Aviso',
    checks: {
      blocks: 'Bloques',
      validation: 'Valores',
      links: 'Enlaces',
      releases: 'Lanzamientos',
      translations: 'Traducciones',
    },
    lostEntry: 'Enlaza a una entrada eliminada o sin publicar, que los visitantes no reciben.',
    unpublished: (name) => `Enlaza a «${name}», que no está publicado.`,
    lostAsset: 'Enlaza a una imagen o un archivo eliminado o sin publicar.',
    wrongType: (type) => `Enlaza a una entrada del tipo «${type}», lo que no está permitido.`,
    untranslated: (languages) => `No está traducido a ${languages}.`,
    noBlock: (variant, path) =>
      `El sitio no tiene un bloque para «${variant}», y los visitantes no lo ven en ${path}.`,
    standIn: (variant, path, other) =>
      `El sitio no tiene un bloque para «${variant}», y ${path} lo muestra como «${other}».`,
    unanswered:
      'Botones o correos del propio sitio enlazan aquí, y ninguna página publicada tiene esta dirección.',
    conflict: 'Está en conflicto con un cambio hecho fuera del lanzamiento.',
    inRelease: (name) => `En «${name}»:`,
  },
});

function useFlawText(): (flaw: Flaw) => string {
  const { space } = useStudio();
  const text = useTexts(texts);
  const names = useNames();
  const describe = useProblemText();
  return (flaw) => {
    switch (flaw.name) {
      case 'required':
        return describe({ name: 'required' });
      case 'rule':
        return describe({ ...flaw.breach, message: flaw.message });
      case 'backwards':
        return describe({
          name: typeof flaw.start === 'string' ? 'dateRange' : 'range',
          min: flaw.start,
        });
      case 'repeated':
        return describe({ name: 'unique' });
      case 'address':
        return describe(flaw.flaw);
      case 'wrongType':
        return text.wrongType(space.typeById(flaw.targetType)?.name ?? flaw.targetType);
      case 'lostLink':
        return flaw.linkType === 'Entry' ? text.lostEntry : text.lostAsset;
      case 'untranslated':
        return text.untranslated(names.locales(flaw.locales));
      case 'noBlock':
        return flaw.standIn
          ? text.standIn(flaw.variant, flaw.path, flaw.standIn)
          : text.noBlock(flaw.variant, flaw.path);
    }
  };
}

interface Line {
  href: string;
  place: string;
  words: string;
}

function useLine(finding: SiteFinding): Line {
  const text = useTexts(texts);
  const names = useNames();
  const say = useFlawText();
  if ('unanswered' in finding)
    return { href: studioPaths.pages, place: finding.unanswered, words: text.unanswered };
  const { release } = finding;
  const item = itemOf(finding.entity);
  // It is mended inside that release, which its own screen leads into.
  const inRelease = (line: Line): Line =>
    release
      ? {
          ...line,
          href: studioPaths.release(release.sys.id),
          words: `${text.inRelease(release.title)} ${line.words}`,
        }
      : line;
  if ('conflict' in finding)
    return inRelease({
      href: studioPaths.edit(item),
      place: names.item(item),
      words: text.conflict,
    });
  const { flaw, holder, lost } = finding;
  const address = { ...entryRef(flaw.entryId), field: flaw.field, locale: flaw.locale };
  return inRelease({
    href: addressOfField(address, holder),
    place: names.place(item, address, holder),
    words: lost ? text.unpublished(names.item(itemOf(lost))) : say(flaw),
  });
}

function Row({ finding }: { finding: SiteFinding }): ReactNode {
  const { error, warning } = useTexts(texts);
  const { href, place, words } = useLine(finding);
  return (
    <ListedRow
      {...{ href, place }}
      badge={
        <Badge colorPalette={finding.isError ? 'red' : 'orange'}>
          {finding.isError ? error : warning}
        </Badge>
      }
    >
      <Text color="fg.muted">{words}</Text>
    </ListedRow>
  );
}

export default function ChecksScreen(): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const language = useLanguage();
  const kind = useLocation().query.get('type') ?? undefined;
  const survey = useSurvey('checks', (onProgress) => readSiteFindings(studio, onProgress));
  const all = survey.result ?? [];
  const kinds = checks.filter((check) => all.some((each) => each.check === check));
  const chosen = kinds.find((check) => check === kind);
  const rows = all.filter(({ check }) => !chosen || check === chosen);
  const count = (test: (finding: SiteFinding) => boolean): string =>
    all.filter(test).length.toLocaleString(language);

  if (!survey.result) return survey.waiting;
  return (
    <>
      <Flex gap="2" wrap="wrap" align="center">
        <Box flex={{ base: '1 0 100%', md: '1' }}>
          <Text fontWeight="medium">
            {text.counts(
              count(({ isError }) => isError),
              count(({ isError }) => !isError),
            )}
          </Text>
          <Text color="fg.muted">{text.about}</Text>
        </Box>
        {kinds.length > 1 && (
          <FilterSelect
            name="type"
            label={text.kind}
            value={chosen}
            any={text.anyKind}
            choices={kinds.map((value) => ({
              value,
              label: `${text.checks[value]} (${count(({ check }) => check === value)})`,
            }))}
          />
        )}
        {survey.again}
      </Flex>
      {rows.length === 0 ? (
        <Notice icon={<Check />} title={text.clean} />
      ) : (
        <ListedRows label={text.list} rows={rows}>
          {(finding, index) => <Row key={index} finding={finding} />}
        </ListedRows>
      )}
    </>
  );
}
