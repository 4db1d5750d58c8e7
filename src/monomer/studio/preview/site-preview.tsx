import { Button, CloseButton, Dialog, Portal, type ButtonProps } from '@chakra-ui/react';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { sitePreviewPath, type SitePlace } from '../../shared/preview-links';
import { defineTexts, useTexts } from '../language';
import { SharedLinks } from './shared-links';

const texts = defineTexts({
  en: { share: 'Share preview', title: 'Share a preview of the site', close: 'Close' },
  pt: {
    share: 'Compartilhar pré-visualização',
    title: 'Compartilhar uma pré-visualização do site',
    close: 'Fechar',
  },
  es: {
    share: 'Compartir vista previa',
    title: 'Compartir una vista previa del sitio',
    close: 'Cerrar',
  },
});

/**
 * The whole site as it will be, for a signed-in editor. With neither `release` nor `at` it is the
 * site as it is. It opens at the page of `entryId`, or else at home; `bare` hides the preview's bar.
 */
export function sitePreviewUrl(options: SitePlace & { bare?: boolean }): string {
  return sitePreviewPath(options);
}

type Props = SitePlace & Pick<ButtonProps, 'size' | 'variant'>;

/** A button whose dialog makes, lists and revokes links to a preview of the whole site. */
export function ShareSitePreview({ size = 'sm', variant = 'outline', ...place }: Props): ReactNode {
  const { share, title, close } = useTexts(texts);
  return (
    <Dialog.Root
      lazyMount
      unmountOnExit
      size={{ mdDown: 'full', md: 'md' }}
      scrollBehavior="inside"
    >
      <Dialog.Trigger asChild>
        <Button size={size} variant={variant}>
          <Share2 /> {share}
        </Button>
      </Dialog.Trigger>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content>
            <Dialog.Header paddingEnd="12">
              <Dialog.Title>{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body paddingBottom="6">
              <SharedLinks site={place} />
            </Dialog.Body>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={close} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
