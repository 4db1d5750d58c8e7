import {
  Button,
  Clipboard,
  Input,
  Popover,
  Portal,
  Span,
  Spinner,
  Stack,
  Text,
} from '@chakra-ui/react';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { defineTexts, useLanguage, useTexts } from '../language';
import { fetchPreviewLink, type PreviewLink } from './links';

const texts = defineTexts({
  en: {
    share: 'Share',
    link: 'Preview link',
    until: (day: string) => `Anyone with this link can see this page's draft until ${day}.`,
    copy: 'Copy link',
    copied: 'Copied',
    failed: 'The link could not be made. Check your connection.',
  },
  pt: {
    share: 'Compartilhar',
    link: 'Link de pré-visualização',
    until: (day) => `Quem tiver este link pode ver o rascunho desta página até ${day}.`,
    copy: 'Copiar link',
    copied: 'Copiado',
    failed: 'Não foi possível criar o link. Verifique sua conexão.',
  },
  es: {
    share: 'Compartir',
    link: 'Enlace de vista previa',
    until: (day) => `Quien tenga este enlace puede ver el borrador de esta página hasta el ${day}.`,
    copy: 'Copiar enlace',
    copied: 'Copiado',
    failed: 'No se pudo crear el enlace. Revise su conexión.',
  },
});

interface Props {
  entryId: string;
  locale: string;
}

export function ShareButton(props: Props): ReactNode {
  const { share, link } = useTexts(texts);
  return (
    <Popover.Root lazyMount unmountOnExit>
      <Popover.Trigger asChild>
        <Button size="sm" variant="ghost" px="2" title={share}>
          <Share2 /> <Span srOnly={{ base: true, xl: false }}>{share}</Span>
        </Button>
      </Popover.Trigger>
      <Portal>
        <Popover.Positioner>
          <Popover.Content aria-label={link}>
            <Popover.Body>
              <ShareLink {...props} />
            </Popover.Body>
          </Popover.Content>
        </Popover.Positioner>
      </Portal>
    </Popover.Root>
  );
}

function ShareLink({ entryId, locale }: Props): ReactNode {
  const { link, until, copy, copied, failed } = useTexts(texts);
  const language = useLanguage();
  const { data, error } = useSWRImmutable<PreviewLink, Error>(['share', entryId, locale], () =>
    fetchPreviewLink(entryId, locale, 'share'),
  );
  if (!data) return error ? <Text role="alert">{failed}</Text> : <Spinner size="sm" />;
  return (
    <Clipboard.Root value={data.url} asChild>
      <Stack gap="3">
        <Text>
          {until(new Date(data.expiresAt).toLocaleDateString(language, { dateStyle: 'long' }))}
        </Text>
        <Input
          size="sm"
          readOnly
          aria-label={link}
          value={data.url}
          onFocus={({ target }) => target.select()}
        />
        <Clipboard.Trigger asChild aria-label={copy}>
          <Button size="sm">
            <Clipboard.Indicator copied={copied}>{copy}</Clipboard.Indicator>
          </Button>
        </Clipboard.Trigger>
      </Stack>
    </Clipboard.Root>
  );
}
