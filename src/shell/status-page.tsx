import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../i18n/messages';
import { ButtonLink } from '../ui/button';
import { ReloadButton } from '../ui/reload-button';
import { Section } from '../ui/section';
import { lookClass } from '../ui/text';
import styles from './status-page.module.css';

export type Status = 404 | 500;

export const statusMessages = defineMessages({
  'pt-BR': {
    404: {
      title: 'Página não encontrada',
      text: 'O endereço pode ter mudado ou estar incompleto.',
    },
    500: {
      title: 'Algo deu errado',
      text: 'Não conseguimos carregar esta página. Tente de novo em instantes.',
    },
    noHome: {
      title: 'Este site ainda não tem página inicial',
      text: 'Um editor pode criá-la e publicá-la no Studio.',
    },
    studio: 'Abrir o Studio',
    home: 'Ir para a página inicial',
    retry: 'Tentar novamente',
  },
  es: {
    404: {
      title: 'Página no encontrada',
      text: 'La dirección pudo haber cambiado o estar incompleta.',
    },
    500: {
      title: 'Algo salió mal',
      text: 'No pudimos cargar esta página. Inténtelo de nuevo en un momento.',
    },
    noHome: {
      title: 'Este sitio aún no tiene página de inicio',
      text: 'Un editor puede crearla y publicarla en el Studio.',
    },
    studio: 'Abrir el Studio',
    home: 'Ir a la página de inicio',
    retry: 'Reintentar',
  },
  en: {
    404: { title: 'Page not found', text: 'The address may have changed, or be incomplete.' },
    500: {
      title: 'Something went wrong',
      text: 'We could not load this page. Try again in a moment.',
    },
    noHome: {
      title: 'This site has no home page yet',
      text: 'An editor can create and publish it in the Studio.',
    },
    studio: 'Open the Studio',
    home: 'Go to the home page',
    retry: 'Retry',
  },
});

interface Props {
  status: Status;
  locale: Locale;
  /** None, while the site has no home page. */
  homeHref: string | undefined;
}

export function StatusPage({ status, locale, homeHref }: Props): ReactNode {
  const texts = statusMessages[locale];
  return (
    <Section className={styles.page}>
      <p className={lookClass('eyebrow')}>{status}</p>
      <h1 className={lookClass('display')}>{texts[status].title}</h1>
      {!homeHref && <h2 className={lookClass('heading')}>{texts.noHome.title}</h2>}
      <p className={lookClass('lead')}>{texts[homeHref ? status : 'noHome'].text}</p>
      <div className={styles.actions}>
        <ButtonLink href={homeHref ?? '/studio'}>{homeHref ? texts.home : texts.studio}</ButtonLink>
        {status === 500 && <ReloadButton>{texts.retry}</ReloadButton>}
      </div>
    </Section>
  );
}
