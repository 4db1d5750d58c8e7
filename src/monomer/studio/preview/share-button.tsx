import { Button, Popover, Portal, Span } from '@chakra-ui/react';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { defineTexts, useTexts } from '../language';
import { SharedLinks } from './shared-links';

const texts = defineTexts({
  en: { share: 'Share', links: 'Shared previews' },
  pt: { share: 'Compartilhar', links: 'Pré-visualizações compartilhadas' },
  es: { share: 'Compartir', links: 'Vistas previas compartidas' },
});

export function ShareButton(props: { entryId: string; locale: string }): ReactNode {
  const { share, links } = useTexts(texts);
  const { release } = useStudio();
  return (
    <Popover.Root lazyMount unmountOnExit>
      <Popover.Trigger asChild>
        <Button size="sm" variant="ghost" px="2" title={share}>
          <Share2 /> <Span srOnly={{ base: true, xl: false }}>{share}</Span>
        </Button>
      </Popover.Trigger>
      <Portal>
        <Popover.Positioner>
          <Popover.Content aria-label={links}>
            <Popover.Body overflowY="auto">
              <SharedLinks {...(release ? { site: { ...props, release } } : props)} />
            </Popover.Body>
          </Popover.Content>
        </Popover.Positioner>
      </Portal>
    </Popover.Root>
  );
}
