// Which files are sanitised before they are served. The sanitiser is apart, since it is heavy.

/** A drawing is parsed whole. */
export const svgBytes = 5 * 1024 * 1024;

/** The backend sets it on a drawing, which the site then need not sanitise again. */
export const sanitisedHeader = 'x-monomer-sanitised';

/** Once a file is saved, its name decides what opens it. */
export function isSvg(contentType: string, fileName: string): boolean {
  if (/^image\/svg\+xml/i.test(contentType)) return true;
  return /\.svg$/i.test(fileName) && !/^image\/(png|jpeg|webp|gif|avif)/i.test(contentType);
}
