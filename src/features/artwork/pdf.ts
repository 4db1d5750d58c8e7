import { PDFDocument, rgb, StandardFonts } from 'pdf-lib';

const ink = rgb(0.06, 0.16, 0.13);
const margin = 64;

/** A one-page PDF with a title and a few paragraphs, for samples and demo content. */
export async function drawPdf(title: string, paragraphs: readonly string[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  const page = pdf.addPage();
  const { width, height } = page.getSize();
  const text = { x: margin, maxWidth: width - 2 * margin, color: ink };

  page.drawRectangle({ x: 0, y: height - 16, width, height: 16, color: ink });
  const serif = await pdf.embedFont(StandardFonts.TimesRoman);
  page.drawText(title, { ...text, y: height - 110, font: serif, size: 26 });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  page.drawText(paragraphs.join('\n\n'), {
    ...text,
    y: height - 160,
    font,
    size: 11,
    lineHeight: 17,
  });
  return pdf.save();
}
