'use client';

import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { returnQuery } from '../../portal/contracts/return-path';
import { MessageDialog } from '../session/message-dialog';
import { sitePath } from '../site-paths';
import { loginPath } from './paths';

const messages = defineMessages({
  'pt-BR': {
    access: {
      title: 'Faça login para acessar.',
      text: 'Este conteúdo é reservado a quem tem uma conta. O cadastro é gratuito.',
    },
    favourite: {
      title: 'Faça login!',
      text: 'Você precisa estar logado para salvar favoritos.',
    },
    signUp: 'Criar conta',
  },
  es: {
    access: {
      title: 'Inicie sesión para acceder.',
      text: 'Este contenido está reservado a quienes tienen una cuenta. El registro es gratuito.',
    },
    favourite: {
      title: '¡Inicie sesión!',
      text: 'Necesita iniciar sesión para guardar favoritos.',
    },
    signUp: 'Crear una cuenta',
  },
  en: {
    access: {
      title: 'Sign in to access.',
      text: 'This content is for account holders. Registration is free.',
    },
    favourite: {
      title: 'Please log in!',
      text: 'You need to be logged in to save favorites.',
    },
    signUp: 'Create an account',
  },
});

interface Props {
  locale: Locale;
  reason?: 'access' | 'favourite';
  /** Where signing in or signing up ends. Unless it is given, this page. */
  returnTo?: string;
  onClose: () => void;
}

export default function LoginPrompt(props: Props): ReactNode {
  const { locale, reason = 'access', onClose } = props;
  const texts = messages[locale];
  const returnTo = props.returnTo ?? location.pathname + location.search + location.hash;
  return (
    <MessageDialog
      {...texts[reason]}
      locale={locale}
      tone="locked"
      onConfirm={() => location.assign(loginPath(locale, returnTo))}
      onClose={onClose}
    >
      <ButtonLink href={sitePath('signUp', locale, returnQuery(returnTo))} look="quiet">
        {texts.signUp}
      </ButtonLink>
    </MessageDialog>
  );
}
