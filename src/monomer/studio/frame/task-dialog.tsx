import { Alert, Button, Center, CloseButton, Dialog, Portal, Spinner } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../data/api';
import { defineTexts, useTexts } from '../language';
import { useClearOfToasts } from './toaster';

const texts = defineTexts({
  en: {
    close: 'Close',
    cancel: 'Cancel',
    retry: 'Retry',
    offline: 'The server could not be reached. Nothing was lost; try again.',
    changed: 'Someone changed this meanwhile. Look at it again, then retry.',
  },
  pt: {
    close: 'Fechar',
    cancel: 'Cancelar',
    retry: 'Tentar novamente',
    offline: 'Não foi possível falar com o servidor. Nada foi perdido; tente de novo.',
    changed: 'Alguém alterou isto nesse meio-tempo. Confira e tente de novo.',
  },
  es: {
    close: 'Cerrar',
    cancel: 'Cancelar',
    retry: 'Reintentar',
    offline: 'No se pudo contactar con el servidor. No se perdió nada; inténtelo de nuevo.',
    changed: 'Alguien modificó esto mientras tanto. Revíselo e inténtelo de nuevo.',
  },
});

interface TaskDialogProps {
  title: string;
  size?: 'md' | 'lg' | 'xl';
  /** Beside Cancel. Without it, the dialog can only be closed. */
  action?: ReactNode;
  /** While true, the dialog cannot be dismissed. */
  isBusy?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function TaskDialog({
  title,
  size = 'md',
  action,
  isBusy,
  onClose,
  children,
}: TaskDialogProps): ReactNode {
  const { close, cancel } = useTexts(texts);
  useClearOfToasts();
  return (
    <Dialog.Root
      open
      size={{ mdDown: 'full', md: size }}
      scrollBehavior="inside"
      onOpenChange={() => isBusy || onClose()}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content>
            <Dialog.Header>
              <Dialog.Title>{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body
              display="grid"
              gridTemplateColumns="minmax(0, 1fr)"
              alignContent="start"
              gap="4"
            >
              {children}
            </Dialog.Body>
            <Dialog.Footer>
              <Button variant="ghost" disabled={isBusy} onClick={onClose}>
                {action === undefined ? close : cancel}
              </Button>
              {action}
            </Dialog.Footer>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={close} disabled={isBusy} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

export function Failure({
  error,
  onRetry,
}: {
  error: Error | undefined;
  onRetry?: () => unknown;
}): ReactNode {
  const { offline, changed, retry } = useTexts(texts);
  if (!error) return null;
  const known =
    error instanceof ApiError &&
    ((error.isPassing && offline) || (error.status === 409 && changed));
  return (
    <Alert.Root status="error" role="alert" alignItems="center">
      <Alert.Indicator />
      <Alert.Title flex="1">{known || error.message}</Alert.Title>
      {onRetry && (
        <Button size="xs" variant="outline" onClick={() => void onRetry()}>
          {retry}
        </Button>
      )}
    </Alert.Root>
  );
}

/** Stands in for what is still being read, or could not be. */
export function Pending({ error, onRetry }: Parameters<typeof Failure>[0]): ReactNode {
  return error ? (
    <Failure error={error} onRetry={onRetry} />
  ) : (
    <Center py="8">
      <Spinner />
    </Center>
  );
}

interface Task {
  run: (work: () => Promise<void>) => void;
  isBusy: boolean;
  error?: Error;
}

export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false });
  const run: Task['run'] = (work) => {
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  };
  return { ...state, run };
}
