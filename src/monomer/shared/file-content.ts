// Whether a file is what its sender calls it.
import { fileTypeFromBuffer } from 'file-type';
import { mimetypeGroupOf } from './mimetype-groups';

/** How much of a file is looked at. */
export const headBytes = 64 * 1024;

/** Browsers show these in the page or in a tab, so their first bytes must prove them. */
const provable = /^(image\/(jpe?g|png|apng|webp|gif|avif|tiff)|application\/pdf)$/;
/** The pictures that browsers show, or that the Images API turns into such. */
const showable = /^image\/(jpeg|a?png|webp|gif|avif|tiff|bmp|x-icon)$/;
const programs = ['exe', 'elf', 'macho', 'class', 'lnk'];
/** Programs may be offered for download, under a type that says so. */
const programTypes =
  /^application\/(octet-stream|java-vm|vnd\.microsoft\.portable-exec|x-(ms|dos|elf|exec|mach|sharedlib))/;

function familyOf(type: string): string {
  // One container holds sound or video, and may be named for either.
  return type === 'application/ogg' ? 'video' : mimetypeGroupOf(type).replace('audio', 'video');
}

/** Pictures are often misnamed, so one of another format passes, and is read as what it is. */
export async function contentProblem(
  head: Buffer,
  contentType: string,
): Promise<string | undefined> {
  const [claimed = ''] = contentType.toLowerCase().split(/\s*;/);
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const problem = `The file is called ${claimed}, but its content is ${found?.mime ?? 'something else'}.`;

  // Two letters are all that marks a Windows program, and a text may begin with them.
  if (found && programs.includes(found.ext) && head.includes(0)) {
    return programTypes.test(claimed) ? undefined : problem;
  }
  if (claimed.startsWith('image/') && /^image\/hei[cf]/.test(found?.mime ?? claimed)) {
    return 'The photo is in HEIC, which most browsers cannot show. Export it as JPEG, and upload that.';
  }
  const isPicture = claimed.startsWith('image/') && provable.test(claimed);
  if (isPicture && found && !showable.test(found.mime)) return problem;
  if (claimed === 'image/svg+xml')
    return /<(\w+:)?svg[\s>/]/.test(head.toString()) ? undefined : problem;
  // PDF readers allow a few bytes before the signature.
  if (claimed === 'application/pdf' && head.subarray(0, 1024).includes('%PDF')) return undefined;
  if (!found) return provable.test(claimed) ? problem : undefined;
  const isShown = ['image', 'video', 'pdfdocument'].includes(familyOf(claimed));
  return isShown && familyOf(found.mime) !== familyOf(claimed) ? problem : undefined;
}
