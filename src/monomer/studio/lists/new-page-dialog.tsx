import { Button, Field, Input, NativeSelect, Stack } from '@chakra-ui/react';
import { useEffect, useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { pagePath } from '../../engine/paths';
import { contentLimits } from '../../shared/content-limits';
import { useStudio } from '../context';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { useProblemText } from '../publishing/problem-texts';
import type { Cause } from '../publishing/problems';
import { pageFields, slugCause, suggestSlug, type PageType } from './new-page';
import { listTexts } from './texts';

const settleMilliseconds = 400;

const texts = defineTexts({
  en: {
    create: 'Create page',
    language: (name: string) => `In ${name}. You can translate it afterwards.`,
    address: (path: string) => `Once published, the page will be at ${path}`,
  },
  pt: {
    create: 'Criar página',
    language: (name) => `Em ${name}. Você pode traduzir depois.`,
    address: (path) => `Depois de publicada, a página ficará em ${path}`,
  },
  es: {
    create: 'Crear página',
    language: (name) => `En ${name}. Puede traducirlo después.`,
    address: (path) => `Una vez publicada, la página estará en ${path}`,
  },
});

interface Props {
  types: readonly [PageType, ...PageType[]];
  onClose: () => void;
}

export function NewPageDialog({ types, onClose }: Props): ReactNode {
  const studio = useStudio();
  const { site } = studio.space.manifest;
  const text = { ...useTexts(listTexts), ...useTexts(texts) };
  const describe = useProblemText();
  const formId = useId();
  const task = useTask();
  const [typeId, setTypeId] = useState(types[0].id);
  const [title, setTitle] = useState('');
  const [ownSlug, setOwnSlug] = useState<string>();
  const [verdict, setVerdict] = useState<{ subject: string; cause?: Cause }>();

  const type = types.find(({ id }) => id === typeId) ?? types[0];
  const { id, slugField } = type;
  const slug = ownSlug ?? suggestSlug(title);
  const route = site.routes[id];
  const path = route && pagePath(route, site.locales[0], slug);
  const subject = `${id} ${slug}`;
  const cause = verdict?.subject === subject ? verdict.cause : undefined;

  useEffect(() => {
    const timer = setTimeout(() => {
      // A failure here shows when the form is sent, which checks again.
      slugCause(studio, { id, slugField }, slug).then(
        (cause) => setVerdict({ subject, cause }),
        () => undefined,
      );
    }, settleMilliseconds);
    return () => clearTimeout(timer);
  }, [id, slug, slugField, studio, subject]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      const cause = await slugCause(studio, type, slug);
      if (cause) return setVerdict({ subject, cause });
      const fields = pageFields(type, studio.space.defaultLocale, title, slug);
      navigate(studioPaths.edit(await studio.store.create(id, fields)));
    });
  }

  const action = (
    <Button type="submit" form={formId} loading={task.isBusy} loadingText={text.create}>
      {text.create}
    </Button>
  );
  return (
    <TaskDialog title={text.newPage} action={action} isBusy={task.isBusy} onClose={onClose}>
      <Stack as="form" id={formId} gap="4" onSubmit={submit}>
        {types.length > 1 && (
          <Field.Root>
            <Field.Label>{text.type}</Field.Label>
            <NativeSelect.Root>
              <NativeSelect.Field value={id} onChange={({ target }) => setTypeId(target.value)}>
                {types.map((each) => (
                  <option key={each.id} value={each.id}>
                    {each.name}
                  </option>
                ))}
              </NativeSelect.Field>
              <NativeSelect.Indicator />
            </NativeSelect.Root>
          </Field.Root>
        )}
        <Field.Root required>
          <Field.Label>{text.title}</Field.Label>
          <Input
            data-autofocus
            maxLength={contentLimits.symbolLength}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
          <Field.HelperText>{text.language(site.locales[0].name)}</Field.HelperText>
        </Field.Root>
        <Field.Root required invalid={Boolean(cause)}>
          <Field.Label>Slug</Field.Label>
          <Input
            maxLength={contentLimits.symbolLength}
            autoCapitalize="none"
            spellCheck={false}
            value={slug}
            onChange={({ target }) => setOwnSlug(target.value)}
          />
          {cause && <Field.ErrorText>{describe(cause)}</Field.ErrorText>}
          {!cause && path && <Field.HelperText>{text.address(path)}</Field.HelperText>}
        </Field.Root>
        <Failure error={task.error} />
      </Stack>
    </TaskDialog>
  );
}
