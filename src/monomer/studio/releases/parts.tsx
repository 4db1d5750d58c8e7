// Small pieces that the screens of releases share.
import { Badge, Button, Field, Heading, Input, Stack, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { releaseLimits } from '../../shared/releases';
import { Failure, TaskDialog, useTask } from '../frame/task-dialog';
import { useTexts } from '../language';
import { stateOf, type ReleaseState, type Tracked } from './data';
import { releaseTexts } from './texts';

const palettes: Record<ReleaseState, string> = {
  none: 'gray',
  asked: 'blue',
  approved: 'green',
  changesWanted: 'orange',
  scheduled: 'purple',
  stopped: 'red',
  published: 'green',
  archived: 'gray',
};

export function StateBadge({ release }: { release: Tracked }): ReactNode {
  const state = stateOf(release);
  return (
    <Badge variant="surface" colorPalette={palettes[state]}>
      {useTexts(releaseTexts).states[state]}
    </Badge>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Stack as="section" aria-labelledby={id} gap="3" minWidth="0">
      <Heading id={id} as="h2" size="xl" fontWeight="normal">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

export const card = { bg: 'bg', borderWidth: '1px', rounded: 'sm' } as const;

interface AskProps {
  title: string;
  /** On the button. */
  verb: string;
  isDestructive?: boolean;
  isReady?: boolean;
  work: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once its work is done, and shows why if that fails. Enter in an input confirms. */
export function Ask({
  title,
  verb,
  isDestructive,
  isReady = true,
  work,
  onClose,
  children,
}: AskProps): ReactNode {
  const task = useTask();
  const form = useId();
  const action = (
    <Button
      type="submit"
      form={form}
      colorPalette={isDestructive ? 'red' : undefined}
      loading={task.isBusy}
      disabled={!isReady}
    >
      {verb}
    </Button>
  );
  return (
    <TaskDialog title={title} action={action} isBusy={task.isBusy} onClose={onClose}>
      <Failure error={task.error} />
      <form
        id={form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (isReady && !task.isBusy) task.run(() => work().then(onClose));
        }}
      >
        <Stack gap="4">{typeof children === 'string' ? <Text>{children}</Text> : children}</Stack>
      </form>
    </TaskDialog>
  );
}

export function AskName({
  name: first = '',
  hint,
  work,
  ...ask
}: Pick<AskProps, 'title' | 'verb' | 'onClose'> & {
  name?: string;
  hint?: string;
  work: (name: string) => Promise<unknown>;
}): ReactNode {
  const [name, setName] = useState(first);
  return (
    <Ask {...ask} isReady={name.trim() !== ''} work={() => work(name.trim())}>
      <Field.Root>
        <Field.Label>{useTexts(releaseTexts).name}</Field.Label>
        <Input
          data-autofocus
          value={name}
          maxLength={releaseLimits.titleLength}
          onChange={({ target }) => setName(target.value)}
        />
        {hint && <Field.HelperText>{hint}</Field.HelperText>}
      </Field.Root>
    </Ask>
  );
}
