'use client';

import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { MessageDialog } from '../session/message-dialog';

const messages = defineMessages({
  'pt-BR': {
    title: 'Seus favoritos não foram alterados',
    failed: 'Verifique a conexão e tente novamente.',
    full: 'A lista está cheia. Remova um favorito para salvar outro.',
    notCustomer: 'Só contas de cliente têm favoritos.',
  },
  es: {
    title: 'Sus favoritos no se modificaron',
    failed: 'Revise la conexión e inténtelo de nuevo.',
    full: 'La lista está llena. Quite un favorito para guardar otro.',
    notCustomer: 'Solo las cuentas de cliente tienen favoritos.',
  },
  en: {
    title: 'Your favorites were not changed',
    failed: 'Check your connection and try again.',
    full: 'The list is full. Remove a favorite to save another.',
    notCustomer: 'Only customer accounts have favorites.',
  },
});

export type Problem = 'failed' | 'full' | 'notCustomer';

interface Props {
  problem: Problem;
  locale: Locale;
  onClose: () => void;
}

export default function FavouriteProblem({ problem, ...dialog }: Props): ReactNode {
  const texts = messages[dialog.locale];
  return <MessageDialog {...dialog} tone="failure" title={texts.title} text={texts[problem]} />;
}
