// Says that something was done, and offers to take it back.
import { messageOf } from '../../shared/user-error';
import { useStudio } from '../context';
import { defineTexts, useTexts } from '../language';
import type { Store } from '../store/store';
import type { Command } from './commands';
import { lingering, toaster } from './toaster';

const texts = defineTexts({
  en: {
    undo: 'Undo',
    working: 'Undoing…',
    undone: 'Undone',
    failed: 'It could not all be undone',
    retry: 'Try again',
  },
  pt: {
    undo: 'Desfazer',
    working: 'Desfazendo…',
    undone: 'Desfeito',
    failed: 'Não foi possível desfazer tudo',
    retry: 'Tentar novamente',
  },
  es: {
    undo: 'Deshacer',
    working: 'Deshaciendo…',
    undone: 'Deshecho',
    failed: 'No se pudo deshacer todo',
    retry: 'Reintentar',
  },
});

const shownMilliseconds = 15_000;

/** It must bear being called again after it has failed. */
export type Undo = () => Promise<unknown>;

const latest = new WeakMap<Store, Command>();

/** The search goes on offering it after its toast has gone. */
export function latestUndo(store: Store): Command | undefined {
  return latest.get(store);
}

export function useUndoToast(): (title: string, undo?: Undo, problem?: string) => void {
  const { store } = useStudio();
  const text = useTexts(texts);
  return (title, undo, problem) => {
    let isTaken = false;
    const command = { label: `${text.undo}: ${title}`, run };
    function run(): void {
      if (isTaken || !undo) return;
      isTaken = true;
      if (latest.get(store) === command) latest.delete(store);
      toaster.dismiss(shown);
      const working = toaster.create({ title: text.working, type: 'loading' });
      void undo()
        .then(
          () => toaster.success({ title: text.undone }),
          (error: unknown) => {
            isTaken = false;
            const action = { label: text.retry, onClick: run };
            toaster.error({
              title: text.failed,
              description: messageOf(error),
              action,
              duration: Infinity,
            });
          },
        )
        .finally(() => toaster.remove(working));
    }
    if (undo) latest.set(store, command);
    const shown = toaster.create({
      title,
      description: problem,
      type: problem ? 'error' : 'success',
      duration: problem ? Infinity : shownMilliseconds,
      action: undo && { label: text.undo, onClick: run },
    });
    if (!problem) lingering.add(shown);
  };
}
