'use client';

import { useState, type ReactNode } from 'react';

/** An island that throws in the browser when it is pressed. */
export default function Fragile({ children }: { children: ReactNode }) {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('This island is broken on purpose.');
  return <button onClick={() => setBroken(true)}>{children}</button>;
}
