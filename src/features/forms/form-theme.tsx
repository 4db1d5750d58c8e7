'use client';

import { ChakraProvider } from '@chakra-ui/react';
import createCache, { type EmotionCache } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { useServerInsertedHTML } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { formSystem } from './theme';

function createRegistry(): { cache: EmotionCache; takeUnsent: () => string[] } {
  const cache = createCache({ key: 'css' });
  cache.compat = true;
  const sent = new Set<string>();
  return {
    cache,
    takeUnsent() {
      const names = Object.keys(cache.inserted).filter((name) => !sent.has(name));
      for (const name of names) sent.add(name);
      return names;
    },
  };
}

/** Chakra for one island. Its styles go to the head, since among the markup they break hydration. */
export function FormTheme({ children }: { children: ReactNode }): ReactNode {
  const [{ cache, takeUnsent }] = useState(createRegistry);
  useServerInsertedHTML(() => {
    const names = takeUnsent();
    if (names.length === 0) return null;
    const __html = names.map((name) => cache.inserted[name]).join('');
    return <style data-emotion={`css ${names.join(' ')}`} dangerouslySetInnerHTML={{ __html }} />;
  });
  return (
    <CacheProvider value={cache}>
      <ChakraProvider value={formSystem}>{children}</ChakraProvider>
    </CacheProvider>
  );
}
