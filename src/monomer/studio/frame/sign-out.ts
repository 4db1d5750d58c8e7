import { signOut } from '../../shared/accounts/browser';
import { defineTexts, useTexts } from '../language';
import { toaster } from './toaster';

const texts = defineTexts({
  en: { label: 'Sign out', failed: 'You are still signed in. Check your connection.' },
  pt: { label: 'Sair', failed: 'Sua sessão continua aberta. Verifique a conexão.' },
  es: { label: 'Cerrar sesión', failed: 'Su sesión sigue abierta. Revise la conexión.' },
});

export function useSignOut(): { label: string; run: () => void } {
  const { label, failed } = useTexts(texts);
  function run(): void {
    signOut().then(
      () => location.reload(),
      () => toaster.error({ title: failed }),
    );
  }
  return { label, run };
}
