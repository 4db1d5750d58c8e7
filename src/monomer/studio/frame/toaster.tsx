import { createToaster, Portal, Stack, Toast, Toaster } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';

export const toaster = createToaster({ placement: 'bottom', pauseOnPageIdle: true });

/** The ids of the toasts that stay long only to offer an undo, which the search offers too. */
export const lingering = new Set<string>();

/** Such a toast would cover the buttons of whatever is begun next. */
export function useClearOfToasts(isBegun = true): void {
  useEffect(() => {
    if (!isBegun) return;
    for (const id of lingering) toaster.dismiss(id);
    lingering.clear();
  }, [isBegun]);
}

const texts = defineTexts({
  en: { dismiss: 'Dismiss' },
  pt: { dismiss: 'Dispensar' },
  es: { dismiss: 'Descartar' },
});

export function Toasts(): ReactNode {
  const { dismiss } = useTexts(texts);
  return (
    <Portal>
      <Toaster toaster={toaster} insetInline={{ mdDown: '4' }}>
        {({ title, description, action, type }) => (
          <Toast.Root
            width={{ md: 'sm' }}
            bg={type === 'error' ? 'red.700' : 'gray.900'}
            color="white"
          >
            <Toast.Indicator />
            <Stack gap="1" flex="1" minWidth="0">
              {title && <Toast.Title>{title}</Toast.Title>}
              {description && <Toast.Description opacity="1">{description}</Toast.Description>}
            </Stack>
            {action && <Toast.ActionTrigger>{action.label}</Toast.ActionTrigger>}
            <Toast.CloseTrigger aria-label={dismiss} />
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
