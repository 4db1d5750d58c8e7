import { ChakraProvider, createSystem, defaultConfig } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const mix = (colour: string, percent: number, other = 'white') => ({
  value: `color-mix(in oklab, var(${colour}) ${percent}%, ${other})`,
});

/** Chakra's neutral scale is drawn from the site's tokens, so every component takes their look. */
const system = createSystem(defaultConfig, {
  globalCss: {
    body: { fontSize: 'sm', background: 'bg.subtle' },
    // The site's reset takes the style off a button's border, and Chakra sets only its width.
    button: { borderStyle: 'solid' },
  },
  theme: {
    tokens: {
      fonts: { body: { value: 'var(--m-font-text)' }, heading: { value: 'var(--m-font-display)' } },
      colors: {
        black: { value: 'var(--m-ink)' },
        accent: { value: 'var(--m-accent)' },
        gray: {
          50: mix('--m-paper', 70),
          100: mix('--m-mist', 70),
          200: mix('--m-sage', 38),
          300: mix('--m-sage', 70),
          400: mix('--m-moss', 62),
          500: mix('--m-moss', 84),
          600: { value: 'var(--m-text-soft)' },
          700: { value: 'var(--m-moss)' },
          800: mix('--m-ink', 92),
          900: { value: 'var(--m-ink)' },
          950: { value: 'var(--m-ink-deep)' },
        },
      },
    },
  },
});

/** The Studio renders in the browser only, so Emotion needs no server registry. */
export function StudioTheme({ children }: { children: ReactNode }): ReactNode {
  return <ChakraProvider value={system}>{children}</ChakraProvider>;
}
