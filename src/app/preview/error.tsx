'use client';

import type { ReactNode } from 'react';
import { NoPreview } from '../../features/preview/no-preview';

export default function PreviewFailure(): ReactNode {
  return <NoPreview reason="failed" />;
}
