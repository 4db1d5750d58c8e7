import type { ReactNode } from 'react';
import { registry } from '../../blocks/registry';
import { Gallery } from '../../features/gallery/gallery';

export default function GalleryPage(): ReactNode {
  return <Gallery registry={registry} />;
}
