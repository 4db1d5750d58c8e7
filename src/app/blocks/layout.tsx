import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { galleryLocale } from '../../features/gallery/gallery';
import '../../ui/global.css';

export const metadata: Metadata = { title: 'Blocks', robots: { index: false } };

export default function GalleryLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={galleryLocale}>
      <body>
        <main>{children}</main>
      </body>
    </html>
  );
}
