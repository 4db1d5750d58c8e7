// The demo's files. Each is drawn only when it has to be uploaded.
import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';
import { drawArtwork, type ArtworkName } from '../../../src/features/artwork/artwork';
import { drawFlag, type Country } from '../../../src/features/artwork/flags';
import type { motifs } from '../../../src/features/artwork/motifs';
import { drawPdf } from '../../../src/features/artwork/pdf';
import { list, t, type Translated } from './text';

const contentTypes = { jpg: 'image/jpeg', svg: 'image/svg+xml', pdf: 'application/pdf' };

interface AssetSpec {
  title: string | Translated;
  /** The alt text. Decoration has none. */
  description?: string | Translated;
  extension: keyof typeof contentTypes;
  draw: () => Promise<Uint8Array | string> | string;
}

export class DemoAsset {
  constructor(
    readonly id: string,
    readonly spec: AssetSpec,
  ) {}

  get file(): { fileName: string; contentType: string } {
    const { extension } = this.spec;
    return { fileName: `${this.id}.${extension}`, contentType: contentTypes[extension] };
  }
}

const descriptions: Record<keyof typeof motifs, Translated> = {
  droplets: t(
    'Gotículas de óleo de uma emulsão, ampliadas',
    'Gotas de aceite de una emulsión, ampliadas',
    'Oil droplets in an emulsion, magnified',
  ),
  lattice: t(
    'Um cristal que cresce, cubo a cubo',
    'Un cristal que crece, cubo a cubo',
    'A crystal growing, cube by cube',
  ),
  contours: t(
    'Curvas de nível de um morro',
    'Curvas de nivel de un cerro',
    'The contour lines of a hill',
  ),
  leaves: t(
    'Folhas contra a luz, com suas nervuras',
    'Hojas a contraluz, con sus nervaduras',
    'Leaves against the light, with their veins',
  ),
  chromatogram: t(
    'Os picos de uma série de cromatogramas',
    'Los picos de una serie de cromatogramas',
    'The peaks of a series of chromatograms',
  ),
  glassware: t(
    'Balões, provetas e béqueres sobre a bancada',
    'Matraces, probetas y vasos sobre la mesa del laboratorio',
    'Flasks, cylinders and beakers on a bench',
  ),
  molecules: t(
    'Modelo de uma molécula com anel aromático',
    'Modelo de una molécula con anillo aromático',
    'A model of a molecule with an aromatic ring',
  ),
};

function artwork(id: string, name: ArtworkName, description?: Translated): DemoAsset {
  function draw(): Promise<Uint8Array> {
    const svg = drawArtwork(name);
    if (!svg) throw new Error(`No artwork is named "${name}".`);
    // Full chroma keeps the thin accent lines sharp.
    return sharp(Buffer.from(svg)).jpeg({ quality: 86, chromaSubsampling: '4:4:4' }).toBuffer();
  }
  return new DemoAsset(id, { title: description ?? name, description, extension: 'jpg', draw });
}

/** Artwork, described in each language. */
export function picture(name: ArtworkName): DemoAsset {
  const described = Object.entries(descriptions).find(([motif]) => name.startsWith(motif));
  return artwork(`picture-${name}`, name, described?.[1]);
}

/** Artwork that is only decoration, such as the ground of a banner. */
export function backdrop(name: ArtworkName): DemoAsset {
  return artwork(`backdrop-${name}`, name);
}

export function icon(name: string, glyph: LucideIcon): DemoAsset {
  const look = { size: 96, color: '#0f2a20', strokeWidth: 1.25 };
  const draw = (): string => renderToStaticMarkup(createElement(glyph, look));
  return new DemoAsset(`icon-${name}`, { title: name, extension: 'svg', draw });
}

export function flag(country: Country): DemoAsset {
  const draw = (): string => drawFlag(country) ?? '';
  return new DemoAsset(`flag-${country}`, { title: `Flag, ${country}`, extension: 'svg', draw });
}

/** One PDF for each language. */
export function pdf(
  id: string,
  title: Translated,
  ...paragraphs: Translated[]
): Translated<DemoAsset> {
  return list(...paragraphs).map((texts, locale) => {
    const draw = (): Promise<Uint8Array> => drawPdf(title.values[locale], texts);
    const spec = { title: title.values[locale], extension: 'pdf', draw } as const;
    return new DemoAsset(`${id}-${locale.toLowerCase()}`, spec);
  });
}
