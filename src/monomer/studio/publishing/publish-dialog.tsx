import { Button, Field, Input } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { useStudio } from '../context';
import { ApiError } from '../data/api';
import type { FieldAddress, Ref } from '../data/entities';
import { Failure, Pending, TaskDialog, useTask } from '../frame/task-dialog';
import { toaster } from '../frame/toaster';
import { defineTexts, useTexts } from '../language';
import { planPublish, type Plan } from './plan';
import { problemsOfError } from './problems';
import { Review } from './review';
import { isFuture, schedule } from './schedule';

const texts = defineTexts({
  en: {
    title: 'Review and publish',
    now: 'Publish now',
    published: 'Published',
    laterTitle: 'Schedule publishing',
    later: 'Schedule',
    scheduled: 'Scheduled',
    when: 'Publish on',
    hint: 'Your local time. The items below go out as they are then; anything added later is not included.',
    past: 'Choose a time in the future.',
  },
  pt: {
    title: 'Revisar e publicar',
    now: 'Publicar agora',
    published: 'Publicado',
    laterTitle: 'Agendar publicação',
    later: 'Agendar',
    scheduled: 'Agendado',
    when: 'Publicar em',
    hint: 'No seu horário local. Os itens abaixo saem como estiverem nesse momento; o que for adicionado depois não entra.',
    past: 'Escolha um horário no futuro.',
  },
  es: {
    title: 'Revisar y publicar',
    now: 'Publicar ahora',
    published: 'Publicado',
    laterTitle: 'Programar la publicación',
    later: 'Programar',
    scheduled: 'Programado',
    when: 'Publicar el',
    hint: 'En su hora local. Los elementos de abajo saldrán como estén entonces; lo que se añada después no se incluye.',
    past: 'Elija una hora futura.',
  },
});

interface Props {
  target: Ref;
  /** Asks for a time, and schedules instead of publishing. */
  later?: boolean;
  onShowField: (address: FieldAddress) => void;
  onClose: () => void;
}

export function PublishDialog({ target, later, onShowField, onClose }: Props): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const task = useTask();
  const [time, setTime] = useState('');
  // The key is new each time that the dialog opens, so an old plan is never shown.
  const {
    data: plan,
    error,
    mutate,
  } = useSWRImmutable<Plan, Error>(['plan', useId()], () => planPublish(target, studio));

  async function publishNow(reviewed: Plan): Promise<void> {
    for (const { item } of reviewed.steps) {
      try {
        // What another editor changed after the review must not go out unseen.
        if (studio.store.get(item)?.entity.sys.version !== item.entity.sys.version)
          throw new ApiError(409);
        await studio.store.perform(item, 'publish');
      } catch (failure) {
        const problems = problemsOfError(item, failure, studio.space.defaultLocale);
        const left = await planPublish(target, studio).catch(() => reviewed);
        await mutate(problems.length > 0 ? { ...left, problems } : left, { revalidate: false });
        if (problems.length === 0) throw failure;
        return;
      }
    }
    finish(text.published);
  }

  async function publishLater({ steps }: Plan): Promise<void> {
    if (!isFuture(time)) throw new Error(text.past);
    await schedule(
      studio.api,
      steps.map(({ item }) => item),
      'publish',
      new Date(time),
    );
    finish(text.scheduled);
  }

  function finish(title: string): void {
    toaster.success({ title });
    onClose();
  }

  const action = (
    <Button
      loading={task.isBusy}
      disabled={!plan?.steps.length || plan.problems.length > 0}
      onClick={() => plan && task.run(() => (later ? publishLater(plan) : publishNow(plan)))}
    >
      {later ? text.later : text.now}
    </Button>
  );
  return (
    <TaskDialog
      title={later ? text.laterTitle : text.title}
      size="lg"
      action={action}
      isBusy={task.isBusy}
      onClose={onClose}
    >
      <Failure error={task.error} />
      {later && (
        <Field.Root>
          <Field.Label>{text.when}</Field.Label>
          <Input
            type="datetime-local"
            value={time}
            onChange={(event) => setTime(event.target.value)}
          />
          <Field.HelperText>{text.hint}</Field.HelperText>
        </Field.Root>
      )}
      {plan ? (
        <Review plan={plan} onShowField={onShowField} />
      ) : (
        <Pending error={error} onRetry={() => mutate()} />
      )}
    </TaskDialog>
  );
}
