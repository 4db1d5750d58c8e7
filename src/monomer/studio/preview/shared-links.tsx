import { Button, Clipboard, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { Failure, Pending, useTask } from '../frame/task-dialog';
import { defineTexts, useLanguage, useTexts } from '../language';
import { fetchPreviewLink, fetchSharedLinks, revokeLink, type ListedLink } from './links';

const texts = defineTexts({
  en: {
    purpose: 'Anyone with a link can see this page’s draft, until it expires or is revoked.',
    none: 'This page has no shared link.',
    link: 'Preview link',
    until: (day: string) => `until ${day}`,
    copy: 'Copy link',
    copied: 'Copied',
    revoke: 'Revoke',
    add: 'New link',
  },
  pt: {
    purpose:
      'Quem tiver um link pode ver o rascunho desta página, até ele expirar ou ser revogado.',
    none: 'Esta página não tem link compartilhado.',
    link: 'Link de pré-visualização',
    until: (day) => `até ${day}`,
    copy: 'Copiar link',
    copied: 'Copiado',
    revoke: 'Revogar',
    add: 'Novo link',
  },
  es: {
    purpose:
      'Quien tenga un enlace puede ver el borrador de esta página, hasta que caduque o se revoque.',
    none: 'Esta página no tiene enlaces compartidos.',
    link: 'Enlace de vista previa',
    until: (day) => `hasta el ${day}`,
    copy: 'Copiar enlace',
    copied: 'Copiado',
    revoke: 'Revocar',
    add: 'Nuevo enlace',
  },
});

interface RowProps {
  link: ListedLink;
  isBusy: boolean;
  onRevoke: () => void;
}

function Row({ link, isBusy, onRevoke }: RowProps): ReactNode {
  const text = useTexts(texts);
  const language = useLanguage();
  const day = { day: 'numeric', month: 'short' } as const;
  const made = new Date(link.createdAt).toLocaleString(language, {
    ...day,
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <Clipboard.Root value={link.url} asChild>
      <Stack as="li" gap="2" paddingTop="3" borderTopWidth="1px">
        <div>
          <Text fontWeight="medium">
            {link.createdBy}, {made}
          </Text>
          <Text color="fg.muted" fontSize="xs">
            {link.locale} · {text.until(new Date(link.expiresAt).toLocaleDateString(language, day))}
          </Text>
        </div>
        <Input
          size="sm"
          readOnly
          aria-label={text.link}
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
        <HStack>
          <Clipboard.Trigger asChild aria-label={text.copy}>
            <Button size="xs">
              <Clipboard.Indicator copied={text.copied}>{text.copy}</Clipboard.Indicator>
            </Button>
          </Clipboard.Trigger>
          <Button size="xs" variant="ghost" disabled={isBusy} onClick={onRevoke}>
            {text.revoke}
          </Button>
        </HStack>
      </Stack>
    </Clipboard.Root>
  );
}

/** A page's shared links. Whoever opens it with none came to share, and gets one at once. */
export function SharedLinks({ entryId, locale }: { entryId: string; locale: string }): ReactNode {
  const text = useTexts(texts);
  const task = useTask();
  const add = (): Promise<unknown> => fetchPreviewLink(entryId, locale, 'share');
  // Each opening has its own key, so that it never shows a link that was revoked meanwhile.
  const {
    data: links,
    error,
    mutate,
  } = useSWRImmutable<ListedLink[], Error>(['share', entryId, useId()], async () => {
    const found = await fetchSharedLinks(entryId);
    return found.length > 0 ? found : add().then(() => fetchSharedLinks(entryId));
  });
  if (!links) return <Pending error={error} onRetry={() => mutate()} />;

  const change = (work: () => Promise<unknown>): void =>
    task.run(async () => {
      await work();
      await mutate(await fetchSharedLinks(entryId), { revalidate: false });
    });
  return (
    <Stack gap="3">
      <Text>{links.length > 0 ? text.purpose : text.none}</Text>
      <Failure error={task.error} />
      {links.length > 0 && (
        <Stack as="ul" gap="3">
          {links.map((link) => (
            <Row
              key={link.id}
              link={link}
              isBusy={task.isBusy}
              onRevoke={() => change(() => revokeLink(link.id))}
            />
          ))}
        </Stack>
      )}
      <Button size="sm" variant="outline" disabled={task.isBusy} onClick={() => change(add)}>
        {text.add}
      </Button>
    </Stack>
  );
}
