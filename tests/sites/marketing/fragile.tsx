'use client';

import { useState, type ReactNode } from 'react';

/** An island that throws when it is pressed, and on the server too if it is born broken. */
export default function Fragile({
  children,
  isBornBroken,
}: {
  children: ReactNode;
  isBornBroken: boolean;
}) {
  const [isBroken, setBroken] = useState(isBornBroken);
  if (isBroken) throw new Error('This island is broken on purpose.');
  return <button onClick={() => setBroken(true)}>{children}</button>;
}
