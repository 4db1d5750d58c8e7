import { Alert, Button, Collapsible, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import type { FieldAddress } from '../data/entities';
import { Failure, useTask } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { releaseCauseWords } from '../publishing/cause-words';
import { FieldLink } from '../publishing/field-link';
import { useNames } from '../publishing/names';
import { useProblemText } from '../publishing/problem-texts';
import type { Finding } from './checks';
import { include } from './data';
import { releaseTexts } from './texts';

const texts = defineTexts({
  en: {
    passed: 'Nothing stands in the way.',
    stops: 'Fix these before it can go',
    advice: (count: number) => `Worth a look (${count})`,
    conflicts: (count: number) => `Choose a side in each conflict under Changes (${count})`,
    causes: releaseCauseWords,
  },
  pt: {
    passed: 'Nada impede a publicação.',
    stops: 'Corrija isto para que possa sair',
    advice: (count) => `Vale conferir (${count})`,
    conflicts: (count) => `Escolha um lado em cada conflito, em Alterações (${count})`,
    causes: {
      notOut: (name) => `Aponta para “${name}”, que os visitantes não terão.`,
      goesAway: (name) => `Aponta para “${name}”, que este lançamento despublica.`,
      unknownVariant: (name) => `O código em produção não tem um bloco para “${name}”.`,
      rival: (name) =>
        `“${name}” dá outro valor a isto. Quando um dos dois sair, o outro terá um conflito, que interrompe seu agendamento.`,
      untranslated: () => 'Não está traduzido, e os visitantes verão outro idioma.',
      outdated: () => 'O original mudou depois desta tradução.',
      noAltText: () => 'A imagem não tem texto alternativo.',
    },
  },
  es: {
    passed: 'Nada impide publicarlo.',
    stops: 'Corrija esto para que pueda salir',
    advice: (count) => `Conviene revisar (${count})`,
    conflicts: (count) => `Elija un lado en cada conflicto, en Cambios (${count})`,
    causes: {
      notOut: (name) => `Enlaza a «${name}», que los visitantes no tendrán.`,
      goesAway: (name) => `Enlaza a «${name}», que este lanzamiento despublica.`,
      unknownVariant: (name) => `El código desplegado no tiene un bloque para «${name}».`,
      rival: (name) =>
        `«${name}» le da otro valor. Cuando salga uno de los dos, el otro tendrá un conflicto, que detiene su programación.`,
      untranslated: () => 'No está traducido, y los visitantes verán otro idioma.',
      outdated: () => 'El original cambió después de esta traducción.',
      noAltText: () => 'La imagen no tiene texto alternativo.',
    },
  },
});

interface Handlers {
  /** Absent while the release takes no edits. */
  onEdit?: ((address: FieldAddress) => void) | undefined;
  onChanged: () => Promise<unknown>;
}

function FindingList({
  findings,
  onEdit,
  onChanged,
}: Handlers & { findings: Finding[] }): ReactNode {
  const studio = useStudio();
  const names = useNames();
  const describe = useProblemText();
  const task = useTask();
  const { add } = useTexts(releaseTexts);
  const causes = new Map(Object.entries(useTexts(texts).causes));
  return (
    <Stack as="ul" gap="3" overflowWrap="anywhere">
      <Failure error={task.error} />
      {findings.map(({ item, address, cause, missing }, index) => {
        const place = `${names.item(item)} › ${names.field(item, address)}`;
        return (
          <li key={index}>
            {onEdit ? (
              <FieldLink address={address} onShowField={onEdit}>
                {place}
              </FieldLink>
            ) : (
              <Text fontWeight="medium">{place}</Text>
            )}
            <Text>{causes.get(cause.name)?.(cause.owner) ?? describe(cause)}</Text>
            {missing && onEdit && (
              <Button
                size="2xs"
                variant="outline"
                marginTop="1"
                disabled={task.isBusy}
                onClick={() =>
                  task.run(async () => void (await include(missing, studio).finally(onChanged)))
                }
              >
                {add}
              </Button>
            )}
          </li>
        );
      })}
    </Stack>
  );
}

export function ChecksPanel({
  findings,
  conflicts,
  ...handlers
}: Handlers & { findings: Finding[]; conflicts: number }): ReactNode {
  const text = useTexts(texts);
  const stops = findings.filter((each) => each.stops);
  const advice = findings.filter((each) => !each.stops);
  const note = (status: 'error' | 'success' | 'warning', children: ReactNode): ReactNode => (
    <Alert.Root status={status} size="sm">
      <Alert.Indicator />
      <Alert.Content gap="2" minWidth="0" textStyle="sm">
        {children}
      </Alert.Content>
    </Alert.Root>
  );
  return (
    <>
      {conflicts > 0 && note('error', <Alert.Title>{text.conflicts(conflicts)}</Alert.Title>)}
      {stops.length > 0 &&
        note(
          'error',
          <>
            <Alert.Title>{text.stops}</Alert.Title>
            <FindingList findings={stops} {...handlers} />
          </>,
        )}
      {stops.length + conflicts === 0 && note('success', <Alert.Title>{text.passed}</Alert.Title>)}
      {advice.length > 0 &&
        note(
          'warning',
          <Collapsible.Root defaultOpen={advice.length <= 3}>
            <Collapsible.Trigger cursor="pointer" fontWeight="medium" textDecoration="underline">
              {text.advice(advice.length)}
            </Collapsible.Trigger>
            <Collapsible.Content paddingTop="2">
              <FindingList findings={advice} {...handlers} />
            </Collapsible.Content>
          </Collapsible.Root>,
        )}
    </>
  );
}
