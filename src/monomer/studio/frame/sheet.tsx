import { Stack } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';

/** The column that a screen stands in. It shows its top whenever `scrollKey` changes. */
export function Sheet({
  scrollKey,
  children,
}: {
  scrollKey: unknown;
  children: ReactNode;
}): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.scrollIntoView(), [scrollKey]);
  return (
    <Stack
      ref={top}
      maxWidth="6xl"
      marginX="auto"
      paddingX={{ base: '4', md: '8' }}
      paddingY={{ base: '6', md: '10' }}
      gap="4"
    >
      {children}
    </Stack>
  );
}
