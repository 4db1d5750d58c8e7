import { Button, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { useStudio } from '../context';
import { ApiError } from '../data/api';
import type { FieldAddress, Ref } from '../data/entities';
import { PageChecks } from '../findings/page-checks';
import { Failure, Pending, TaskDialog, useTask } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { useNames } from './names';
import { canSend, defaultChoices, planPublish, type Choices, type Plan } from './plan';
import { movesChanges, proposalTexts, proposePlan } from './proposals';
import { Review } from './review';
import { schedulePlan } from './scheduling';
import { publishPlan } from './send';
import { useTimeField } from './time-field';

const texts = defineTexts({
  en: {
    title: 'Review and publish',
    now: 'Publish now',
    published: 'Published',
    laterTitle: 'Schedule publishing',
    later: 'Schedule',
    scheduled: 'Scheduled',
    when: 'Publish on',
    frozen:
      'The changes below go out together, as they are now. What you type later is not included.',
    unfrozen:
      'This space cannot keep a copy for later. The items below go out one by one, as their drafts are at that time, with all that is typed into them until then. Blocks and pictures that are added later are not included.',
    only: (language: string) =>
      `Only ${language} is published. The other languages stay as they are.`,
  },
  pt: {
    title: 'Revisar e publicar',
    now: 'Publicar agora',
    published: 'Publicado',
    laterTitle: 'Agendar publicação',
    later: 'Agendar',
    scheduled: 'Agendado',
    when: 'Publicar em',
    frozen:
      'As alterações abaixo saem juntas, como estão agora. O que você digitar depois não entra.',
    unfrozen:
      'Este espaço não guarda uma cópia para depois. Os itens abaixo saem um a um, como seus rascunhos estiverem nesse momento, com tudo o que for digitado até lá. Blocos e imagens adicionados depois não entram.',
    only: (language) => `Só ${language} é publicado. Os outros idiomas ficam como estão.`,
  },
  es: {
    title: 'Revisar y publicar',
    now: 'Publicar ahora',
    published: 'Publicado',
    laterTitle: 'Programar la publicación',
    later: 'Programar',
    scheduled: 'Programado',
    when: 'Publicar el',
    frozen:
      'Los cambios de abajo salen juntos, tal como están ahora. Lo que escriba después no se incluye.',
    unfrozen:
      'Este espacio no guarda una copia para más tarde. Los elementos de abajo salen uno a uno, como estén entonces sus borradores, con todo lo que se escriba hasta ese momento. Los bloques e imágenes añadidos después no se incluyen.',
    only: (language) => `Solo se publica ${language}. Los demás idiomas quedan como están.`,
  },
});

interface Props {
  target: Ref;
  /** Asks for a time, and schedules instead of publishing. */
  later?: boolean;
  /** Makes a release of it instead. */
  proposes?: boolean | undefined;
  /** Publishes this language alone. */
  only?: string;
  onShowField: (address: FieldAddress) => void;
  onClose: () => void;
}

export function PublishDialog({
  target,
  later = false,
  proposes,
  only,
  onShowField,
  onClose,
}: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const proposal = useTexts(proposalTexts);
  const names = useNames();
  const task = useTask();
  const time = useTimeField(text.when);
  const [{ choices, round }, setState] = useState<{ choices: Choices; round: number }>({
    choices: { ...defaultChoices, isLater: later, only },
    round: 0,
  });
  // The key is new for each opening and each tick, so an old plan is never sent.
  const {
    data: plan,
    error,
    mutate,
  } = useSWRImmutable<Plan, Error>(
    ['plan', useId(), round],
    () => planPublish(target, studio, choices),
    { keepPreviousData: true },
  );
  const isCurrent = plan?.choices === choices;

  async function send(reviewed: Plan): Promise<void> {
    try {
      if (proposes) return navigate(studioPaths.release(await proposePlan(reviewed, studio)));
      if (later) {
        await schedulePlan(reviewed, time.read(), studio);
      } else {
        const problems = await publishPlan(reviewed, studio);
        if (problems.length > 0)
          return void (await mutate({ ...reviewed, problems }, { revalidate: false }));
      }
    } catch (failure) {
      if (failure instanceof ApiError) await mutate();
      throw failure;
    }
    toaster.success({ title: later ? text.scheduled : text.published });
    onClose();
  }

  const action = (
    <Button
      loading={task.isBusy}
      disabled={!isCurrent || !canSend(plan)}
      onClick={() => plan && task.run(() => send(plan))}
    >
      {proposes ? proposal.create : later ? text.later : text.now}
    </Button>
  );
  return (
    <TaskDialog
      title={proposes ? proposal.title : later ? text.laterTitle : text.title}
      size="lg"
      action={action}
      isBusy={task.isBusy}
      onClose={onClose}
    >
      <Failure error={task.error} />
      {proposes && plan && (
        <Text>{movesChanges(plan, studio) ? proposal.effect : proposal.copied}</Text>
      )}
      {later && time.field}
      {later && <Text>{studio.can.releases ? text.frozen : text.unfrozen}</Text>}
      {only && <Text>{text.only(names.locales([only]))}</Text>}
      {(!plan || (error && !isCurrent)) && <Pending error={error} onRetry={() => mutate()} />}
      {plan && (
        <Review
          plan={plan}
          choices={choices}
          onChoose={(chosen) =>
            task.isBusy || setState({ choices: { ...choices, ...chosen }, round: round + 1 })
          }
          onShowField={onShowField}
        />
      )}
      {/* Only once the review is there, so that it never waits for them. */}
      {plan && <PageChecks {...{ target, onShowField }} locale={only} told={plan.problems} />}
    </TaskDialog>
  );
}
