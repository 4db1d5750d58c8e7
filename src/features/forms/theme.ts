// Chakra with only the recipes that forms use, drawn in the site's tokens.
import { createSystem, defaultBaseConfig, defineRecipe, defineSlotRecipe } from '@chakra-ui/react';

const control = {
  width: '100%',
  minWidth: 0,
  minHeight: 'var(--m-control-size)',
  padding: 'var(--m-space-2) var(--m-space-3)',
  border: '1px solid color-mix(in srgb, var(--m-text) 50%, transparent)',
  borderRadius: 'var(--m-radius)',
  background: 'var(--m-surface)',
  fontSize: '1rem',
  outlineOffset: 0,
  transition: 'border-color var(--m-quick)',
  '&:hover': { borderColor: 'var(--m-text)' },
  '&[aria-invalid=true]': { borderColor: 'var(--m-danger)' },
  '&:disabled': { borderColor: 'var(--m-rule)', background: 'transparent', opacity: 1 },
  '&::placeholder': { color: 'var(--m-text-soft)' },
};

const note = { fontSize: 'var(--m-text-xs)', lineHeight: '1.25rem' };

const field = defineSlotRecipe({
  slots: ['root', 'label', 'helperText', 'errorText'],
  base: {
    root: {
      display: 'grid',
      alignContent: 'start',
      gridTemplateColumns: 'minmax(0, 1fr)',
      gap: 'var(--m-space-1)',
      // An error takes this room, so that nothing moves under the pointer when it appears.
      '&:not([data-invalid])': { paddingBottom: '1.5rem' },
    },
    label: { fontSize: 'var(--m-text-sm)', fontWeight: 560 },
    helperText: { ...note, color: 'var(--m-text-soft)' },
    errorText: { ...note, color: 'var(--m-danger)', fontWeight: 560 },
  },
});

const nativeSelect = defineSlotRecipe({
  slots: ['root', 'field', 'indicator'],
  base: {
    root: { position: 'relative', display: 'grid', alignItems: 'center' },
    field: { ...control, paddingRight: '2.5rem', appearance: 'none', textOverflow: 'ellipsis' },
    indicator: { position: 'absolute', right: 'var(--m-space-3)', pointerEvents: 'none' },
  },
});

export const formSystem = createSystem(defaultBaseConfig, {
  preflight: false,
  // Its layers would be ordered against the site's reset by whichever loads first.
  disableLayers: true,
  theme: {
    recipes: {
      input: defineRecipe({ base: control }),
      textarea: defineRecipe({ base: { ...control, resize: 'vertical' } }),
    },
    slotRecipes: { field, nativeSelect },
  },
});
