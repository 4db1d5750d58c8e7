// What a publish sends only if the editor ticks it.
import { Alert, Badge, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { keyOf } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import { otherEditors } from './marks';
import { useNames } from './names';
import type { Choices, Plan } from './plan';
import { reviewTexts } from './review-texts';
import { Tick } from './tick';

const texts = defineTexts({
  en: {
    extras: 'Published only if you tick it',
    hint: 'Otherwise visitors keep the published version, or do not see it at all.',
    states: {
      draft: 'Draft',
      withdrawn: 'Was unpublished',
      archived: 'Archived',
      changed: 'Has changes',
    },
    language: 'Not published',
    apart: (time: string) =>
      `The changes that are scheduled for ${time} are left out, and stay scheduled.`,
    sent: (time: string) => `The changes that are scheduled for ${time} go out now.`,
    withScheduled: 'Publish the scheduled changes now too',
    all: (time: string) => `These changes are scheduled for ${time}. Publishing sends them now.`,
    mixed: (time: string) =>
      `These changes cannot be separated from those that are scheduled for ${time}. Publishing sends both now.`,
    ends: 'That ends the schedule.',
    stays: 'The rest of the schedule stays.',
    stops: 'A schedule that has another value for the same field is stopped, and its page says so.',
    replaces: (time: string) => `This replaces the schedule for ${time}.`,
    elsewhere: (time: string) =>
      `Some of these changes are also in another schedule, for ${time}. They go out at the earlier time.`,
  },
  pt: {
    extras: 'Publicado só se você marcar',
    hint: 'Caso contrário, os visitantes continuam com a versão publicada ou não veem o item.',
    states: {
      draft: 'Rascunho',
      withdrawn: 'Foi despublicado',
      archived: 'Arquivado',
      changed: 'Tem alterações',
    },
    language: 'Não publicado',
    apart: (time) => `As alterações agendadas para ${time} ficam de fora e continuam agendadas.`,
    sent: (time) => `As alterações agendadas para ${time} saem agora.`,
    withScheduled: 'Publicar agora também as alterações agendadas',
    all: (time) => `Estas alterações estão agendadas para ${time}. Publicar as envia agora.`,
    mixed: (time) =>
      `Não é possível separar estas alterações das agendadas para ${time}. Publicar envia todas agora.`,
    ends: 'Isso encerra o agendamento.',
    stays: 'O restante do agendamento continua.',
    stops: 'Um agendamento com outro valor para o mesmo campo é interrompido, e sua página avisa.',
    replaces: (time) => `Isto substitui o agendamento para ${time}.`,
    elsewhere: (time) =>
      `Algumas destas alterações também estão em outro agendamento, para ${time}. Elas saem no horário que vier primeiro.`,
  },
  es: {
    extras: 'Se publica solo si lo marca',
    hint: 'Si no, los visitantes siguen con la versión publicada o no ven el elemento.',
    states: {
      draft: 'Borrador',
      withdrawn: 'Fue despublicado',
      archived: 'Archivado',
      changed: 'Tiene cambios',
    },
    language: 'Sin publicar',
    apart: (time) => `Los cambios programados para el ${time} quedan fuera y siguen programados.`,
    sent: (time) => `Los cambios programados para el ${time} salen ahora.`,
    withScheduled: 'Publicar ahora también los cambios programados',
    all: (time) => `Estos cambios están programados para el ${time}. Al publicar, salen ahora.`,
    mixed: (time) =>
      `Estos cambios no se pueden separar de los programados para el ${time}. Al publicar, salen todos ahora.`,
    ends: 'Eso termina la programación.',
    stays: 'El resto de la programación se mantiene.',
    stops: 'Una programación con otro valor para el mismo campo se detiene, y su página lo indica.',
    replaces: (time) => `Esto sustituye la programación del ${time}.`,
    elsewhere: (time) =>
      `Algunos de estos cambios están también en otra programación, para el ${time}. Saldrán en la hora más temprana.`,
  },
});

export interface Choosing {
  plan: Plan;
  /** They are ahead of the plan's while that is made again. */
  choices: Choices;
  onChoose: (choices: Partial<Choices>) => unknown;
}

function toggled(list: readonly string[], value: string, isOn: boolean): string[] {
  return isOn ? [...list, value] : list.filter((each) => each !== value);
}

/** What becomes of the schedules that are waiting. */
export function ScheduleNotice({ plan, choices, onChoose }: Choosing): ReactNode {
  const text = useTexts(texts);
  const names = useNames();
  const { waiting, superseded, scheduled, steps } = plan;
  if (waiting.length === 0 || steps.length === 0) return null;
  const timesOf = (some: typeof waiting): string =>
    [...new Set(some.map(({ action }) => names.time(action.scheduledFor.datetime)))].join('; ');
  const ended = waiting.filter((each) => superseded.includes(each));

  function sentences(): (string | false)[] {
    if (!scheduled) {
      const others = waiting.filter(
        (each) => !ended.includes(each) && !timesOf(ended).includes(timesOf([each])),
      );
      return [
        ended.length > 0 && text.replaces(timesOf(ended)),
        others.length > 0 && text.elsewhere(timesOf(others)),
      ];
    }
    if (scheduled === 'apart' && !plan.choices.withScheduled) return [text.apart(timesOf(waiting))];
    const what = scheduled === 'apart' ? text.sent : text[scheduled];
    const rest = scheduled === 'mixed' ? text.stops : text.stays;
    return [what(timesOf(waiting)), ended.length > 0 ? text.ends : rest];
  }
  return (
    <Alert.Root status={scheduled === 'mixed' ? 'warning' : 'info'}>
      <Alert.Indicator />
      <Alert.Content gap="2">
        <Alert.Description>{sentences().filter(Boolean).join(' ')}</Alert.Description>
        {scheduled === 'apart' && (
          <Tick
            isTicked={choices.withScheduled}
            onChange={(withScheduled) => onChoose({ withScheduled })}
          >
            {text.withScheduled}
          </Tick>
        )}
      </Alert.Content>
    </Alert.Root>
  );
}

function Row({
  badge,
  note,
  children,
}: {
  badge: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack as="li" gap="1" py="2" borderTopWidth="1px">
      <HStack justify="space-between" align="start">
        {children}
        <Badge>{badge}</Badge>
      </HStack>
      {note && (
        <Text textStyle="xs" color="fg.muted" ps="7.5">
          {note}
        </Text>
      )}
    </Stack>
  );
}

export function Extras({ plan, choices, onChoose }: Choosing): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const { changedBy } = useTexts(reviewTexts);
  const names = useNames();
  const locales = choices.only ? [] : plan.missingLocales;
  if (plan.extras.length + locales.length === 0) return null;
  return (
    <div>
      <Text fontWeight="medium">{text.extras}</Text>
      <Text color="fg.muted" mb="2">
        {text.hint}
      </Text>
      <ul aria-label={text.extras}>
        {locales.map((code) => (
          <Row key={code} badge={text.language}>
            <Tick
              isTicked={choices.addedLocales.includes(code)}
              onChange={(isOn) =>
                onChoose({ addedLocales: toggled(choices.addedLocales, code, isOn) })
              }
            >
              {names.locales([code])}
            </Tick>
          </Row>
        ))}
        {plan.extras.map(({ item, state }) => {
          const others = otherEditors(item, studio);
          return (
            <Row
              key={keyOf(item)}
              badge={text.states[state]}
              note={others[0] && changedBy(others.join(', '))}
            >
              <Tick
                isTicked={choices.ticked.includes(keyOf(item))}
                onChange={(isOn) =>
                  onChoose({ ticked: toggled(choices.ticked, keyOf(item), isOn) })
                }
              >
                {names.item(item)}
              </Tick>
            </Row>
          );
        })}
      </ul>
    </div>
  );
}
