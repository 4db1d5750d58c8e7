import { Button, Clipboard, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { Failure, Pending, useTask } from '../frame/task-dialog';
import { defineTexts, useLanguage, useTexts } from '../language';
import { addLink, fetchSharedLinks, revokeLink, type ListedLink, type Shared } from './links';

const texts = defineTexts({
  en: {
    purpose: 'Anyone with a link can see this page’s draft, until it expires or is revoked.',
    none: 'This page has no shared link.',
    sitePurpose:
      'Anyone with a link can browse the whole site as it will be, until the link expires or is revoked.',
    siteNone: 'This preview has no shared link.',
    showing: (time: string) => `Shows the site on ${time}`,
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
    sitePurpose:
      'Quem tiver um link pode navegar pelo site inteiro como ele ficará, até o link expirar ou ser revogado.',
    siteNone: 'Esta pré-visualização não tem link compartilhado.',
    showing: (time) => `Mostra o site em ${time}`,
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
    sitePurpose:
      'Quien tenga un enlace puede recorrer todo el sitio tal como quedará, hasta que el enlace caduque o se revoque.',
    siteNone: 'Esta vista previa no tiene enlaces compartidos.',
    showing: (time) => `Muestra el sitio el ${time}`,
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
  const time = { ...day, hour: 'numeric', minute: '2-digit' } as const;
  const made = new Date(link.createdAt).toLocaleString(language, time);
  const at = link.site?.at && new Date(link.site.at);
  const details = [
    at && text.showing(at.toLocaleString(language, { ...time, timeZoneName: 'short' })),
    link.locale,
    text.until(new Date(link.expiresAt).toLocaleDateString(language, day)),
  ];
  return (
    <Clipboard.Root value={link.url} asChild>
      <Stack as="li" gap="2" paddingTop="3" borderTopWidth="1px">
        <div>
          <Text fontWeight="medium">
            {link.createdBy}, {made}
          </Text>
          <Text color="fg.muted" fontSize="xs">
            {details.filter(Boolean).join(' · ')}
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

/** The shared links of a page, or of the site. Whoever opens it with none came to share, and gets one at once. */
export function SharedLinks(shared: Shared): ReactNode {
  const text = useTexts(texts);
  const task = useTask();
  const site = 'site' in shared ? shared.site : undefined;
  const [purpose, none] = site ? [text.sitePurpose, text.siteNone] : [text.purpose, text.none];
  const add = (): Promise<unknown> => addLink(shared);
  // Each opening has its own key, so that it never shows a link that was revoked meanwhile.
  const {
    data: links,
    error,
    mutate,
  } = useSWRImmutable<ListedLink[], Error>(['share', useId()], async () => {
    const found = await fetchSharedLinks(shared);
    const hasOne = found.some(
      (link) => link.site?.at === site?.at && link.site?.entryId === site?.entryId,
    );
    return hasOne ? found : add().then(() => fetchSharedLinks(shared));
  });
  if (!links) return <Pending error={error} onRetry={() => mutate()} />;

  const change = (work: () => Promise<unknown>): void =>
    task.run(async () => {
      await work();
      await mutate(await fetchSharedLinks(shared), { revalidate: false });
    });
  return (
    <Stack gap="3">
      <Text>{links.length > 0 ? purpose : none}</Text>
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
