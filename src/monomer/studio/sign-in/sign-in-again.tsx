import { Dialog, Portal } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSWRConfig } from 'swr';
import { useStudio } from '../context';
import { defineTexts, useTexts } from '../language';
import { SignInForm } from './sign-in-form';

const texts = defineTexts({
  en: {
    title: 'Sign in again',
    reason: 'Your session has ended. What you typed is kept, and is saved when you sign in.',
  },
  pt: {
    title: 'Entre novamente',
    reason:
      'Sua sessão terminou. O que você digitou está guardado e será salvo quando você entrar.',
  },
  es: {
    title: 'Vuelva a iniciar sesión',
    reason: 'Su sesión terminó. Lo que escribió se conserva y se guardará al iniciar sesión.',
  },
});

interface Props {
  email: string;
  open: boolean;
  onDone: () => void;
}

/** Asks for the password over the screen, which stays as it is. */
export function SignInAgain({ email, open, onDone }: Props): ReactNode {
  const { store } = useStudio();
  const text = useTexts(texts);

  const { mutate } = useSWRConfig();

  function resume(): void {
    onDone();
    void store.saveAll();
    void mutate(() => true);
  }

  // Focus goes to the dialog, not the password: the editor may be in the middle of a word.
  const content = (): HTMLElement | null => document.getElementById('sign-in-again');
  return (
    <Dialog.Root
      open={open}
      ids={{ content: 'sign-in-again' }}
      initialFocusEl={content}
      role="alertdialog"
      size="xs"
      placement="center"
      lazyMount
      unmountOnExit
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content>
            <Dialog.Header flexDirection="column">
              <Dialog.Title>{text.title}</Dialog.Title>
              <Dialog.Description>{text.reason}</Dialog.Description>
            </Dialog.Header>
            <Dialog.Body>
              <SignInForm fixedEmail={email} onSignedIn={resume} />
            </Dialog.Body>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
