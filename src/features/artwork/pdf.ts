import { breakTextIntoLines, PDFDocument, rgb, StandardFonts, type PDFPage } from 'pdf-lib';

const ink = rgb(0.06, 0.16, 0.13);
const margin = 64;

interface Style {
  font: StandardFonts;
  size: number;
  lineHeight: number;
}

const titleStyle: Style = { font: StandardFonts.TimesRoman, size: 26, lineHeight: 32 };
const bodyStyle: Style = { font: StandardFonts.Helvetica, size: 11, lineHeight: 17 };

function addPage(pdf: PDFDocument): PDFPage {
  const page = pdf.addPage();
  const { width, height } = page.getSize();
  page.drawRectangle({ x: 0, y: height - 16, width, height: 16, color: ink });
  page.moveTo(margin, height - 1.5 * margin);
  return page;
}

/** A PDF with a title and paragraphs, on as many pages as they need. */
export async function drawPdf(title: string, paragraphs: readonly string[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  let page = addPage(pdf);

  function write(texts: readonly string[], { size, lineHeight, ...style }: Style): void {
    const font = pdf.embedStandardFont(style.font);
    const widthOf = (text: string): number => font.widthOfTextAtSize(text, size);
    for (const text of texts) {
      for (const line of breakTextIntoLines(text, [' '], page.getWidth() - 2 * margin, widthOf)) {
        if (page.getY() < margin) page = addPage(pdf);
        page.drawText(line, { font, size, color: ink });
        page.moveDown(lineHeight);
      }
      page.moveDown(bodyStyle.lineHeight);
    }
  }

  write([title], titleStyle);
  write(paragraphs, bodyStyle);
  return pdf.save();
}
