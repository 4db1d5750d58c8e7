import type { ReactNode } from 'react';
import { NoPreview } from '../../features/preview/no-preview';

export default function PreviewNotFound(): ReactNode {
  return <NoPreview reason="invalid" />;
}
