const office = 'application/vnd.openxmlformats-officedocument';
const openDocument = 'application/vnd.oasis.opendocument';
const applications = (names: string): string[] =>
  names.split(' ').map((name) => `application/${name}`);

/** The beginnings of the media types in each group. Any other file is an `attachment`. */
export const mimetypeGroups: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    image: ['image/'],
    audio: ['audio/'],
    video: ['video/'],
    plaintext: ['text/plain'],
    pdfdocument: ['application/pdf'],
    richtext: [
      ...applications('msword rtf'),
      'text/rtf',
      `${office}.wordprocessingml`,
      `${openDocument}.text`,
    ],
    presentation: [
      ...applications('vnd.ms-powerpoint vnd.apple.keynote'),
      `${office}.presentationml`,
      `${openDocument}.presentation`,
    ],
    spreadsheet: [
      ...applications('vnd.ms-excel vnd.apple.numbers'),
      'text/csv',
      `${office}.spreadsheetml`,
      `${openDocument}.spreadsheet`,
    ],
    archive: applications('zip x-zip gzip x-gzip x-tar x-7z x-rar vnd.rar x-bzip'),
    code: [...applications('json javascript'), 'text/javascript', 'text/css'],
    markup: [...applications('xml xhtml'), 'text/html', 'text/xml', 'text/markdown'],
  }),
);

export function mimetypeGroupOf(contentType: string): string {
  const type = contentType.toLowerCase();
  const found = [...mimetypeGroups].find(([, starts]) =>
    starts.some((each) => type.startsWith(each)),
  );
  return found?.[0] ?? 'attachment';
}
