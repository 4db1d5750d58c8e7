import { Button, Center, EmptyState, Spinner } from '@chakra-ui/react';
import { CloudOff, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { StudioLink } from './studio-link';

const texts = defineTexts({
  en: {
    loading: 'Loading',
    failed: 'The content could not be loaded',
    retry: 'Try again',
    notFound: 'There is nothing at this address',
    toPages: 'Go to the pages',
  },
  pt: {
    loading: 'Carregando',
    failed: 'Não foi possível carregar o conteúdo',
    retry: 'Tentar novamente',
    notFound: 'Não há nada neste endereço',
    toPages: 'Ir para as páginas',
  },
  es: {
    loading: 'Cargando',
    failed: 'No se pudo cargar el contenido',
    retry: 'Reintentar',
    notFound: 'No hay nada en esta dirección',
    toPages: 'Ir a las páginas',
  },
});

/** Stands where content would be, and offers one next step. */
export function Notice(props: { icon: ReactNode; title: string; children?: ReactNode }): ReactNode {
  return (
    <EmptyState.Root paddingY="20">
      <EmptyState.Content>
        <EmptyState.Indicator>{props.icon}</EmptyState.Indicator>
        <EmptyState.Title as="p" textAlign="center">
          {props.title}
        </EmptyState.Title>
        {props.children}
      </EmptyState.Content>
    </EmptyState.Root>
  );
}

export function Loading(): ReactNode {
  return (
    <Center role="status" aria-label={useTexts(texts).loading} paddingY="32">
      <Spinner color="fg.muted" />
    </Center>
  );
}

export function LoadFailure({ retry }: { retry: () => void }): ReactNode {
  const text = useTexts(texts);
  return (
    <div role="alert">
      <Notice icon={<CloudOff />} title={text.failed}>
        <Button size="sm" variant="outline" onClick={retry}>
          {text.retry}
        </Button>
      </Notice>
    </div>
  );
}

export function Opening({ retry }: { retry?: () => void }): ReactNode {
  return <main>{retry ? <LoadFailure retry={retry} /> : <Loading />}</main>;
}

export function NotFound(): ReactNode {
  const text = useTexts(texts);
  return (
    <Notice icon={<SearchX />} title={text.notFound}>
      <Button asChild size="sm" variant="outline">
        <StudioLink href={studioPaths.pages}>{text.toPages}</StudioLink>
      </Button>
    </Notice>
  );
}
