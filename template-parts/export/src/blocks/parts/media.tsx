import { hasFile, isImage, type Asset } from 'monomer/blocks';
import { ButtonLink, lookClass, Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

interface MediaProps {
  file: Asset | undefined;
  look?: 'icon' | 'portrait';
  alt?: string;
  caption?: string;
  eager?: boolean;
}

/** A photograph may be cropped, and a drawing or a product on a clear ground may not. */
function lookOf({ contentType, width = Infinity }: Asset): string {
  if (contentType === 'image/jpeg' && width > 400) return 'photo';
  return contentType === 'image/svg+xml' || width <= 200 ? 'icon' : 'whole';
}

/** A picture is shown, and any other file is linked. One whose file is missing leaves no gap. */
export function Media({ file, look, alt, caption, eager }: MediaProps): ReactNode {
  if (!file || !hasFile(file)) return null;
  if (!isImage(file)) {
    return (
      <ButtonLink href={file.url} look="secondary" className={styles.loose}>
        {file.title ?? file.fileName}
      </ButtonLink>
    );
  }
  return (
    <figure className={`${styles.figure} ${styles.loose}`} data-look={look ?? lookOf(file)}>
      <Picture
        image={{ ...file, description: alt ?? file.description }}
        sizes={look ? '240px' : '(min-width: 900px) 50vw, 90vw'}
        eager={eager}
      />
      {caption && <figcaption className={lookClass('note')}>{caption}</figcaption>}
    </figure>
  );
}

export function Gallery({
  files,
  look = 'pictures',
}: {
  files: Asset[];
  look?: 'pictures' | 'logos';
}): ReactNode {
  if (!files.some(hasFile)) return null;
  return (
    <div className={styles[look]}>
      {files.map((file, index) => (
        <Media key={index} file={file} />
      ))}
    </div>
  );
}
