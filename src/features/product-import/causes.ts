// What an import may have to say about a file, in the Studio's languages.
import { defineMessages } from '../../messages';

export const causes = defineMessages({
  'pt-BR': {
    tooLarge: (megabytes: number) => `O arquivo passa de ${megabytes} MB. Divida-o.`,
    tooManyRows: (rows: number, columns: number) =>
      `O arquivo passa de ${rows} linhas ou ${columns} colunas. Divida-o.`,
    encoding:
      'O texto não está em UTF-8, UTF-16 nem Windows-1252, e perderia letras. Salve o arquivo como XLSX.',
    empty: 'O arquivo está vazio.',
    otherFormat: (format: string) =>
      `O arquivo é ${format}. Salve-o como XLSX sem senha, ou como CSV.`,
    damaged: (cause: string) => `A planilha está danificada (${cause}). Salve-a de novo.`,
    noHeader: (first: string) =>
      `Nenhuma linha tem as colunas sku e productName. A primeira é: ${first}`,
    noProducts: 'Não há produtos abaixo do cabeçalho.',
    quotes: 'Há aspas que abrem e não fecham. Dentro de um texto, escreva-as em dobro.',
    skippedSheet: 'Esta aba não tem as colunas sku e productName, e foi ignorada.',
    unknownColumn: 'A coluna não é um campo de produto, e foi ignorada.',
    studioColumn: 'Este campo só é editado no Studio; a coluna foi ignorada.',
    repeatedColumn: (other: string) =>
      `A coluna repete “${other}”. Remova uma, ou dê a ela um idioma, como (es).`,
    notTranslated: 'Este campo é igual em todos os idiomas. Tire o idioma do cabeçalho.',
    noColumn: (value: string) =>
      `“${value}” não está sob nenhum cabeçalho. Um valor que contém o separador precisa de aspas.`,
    whichLanguage:
      'O cabeçalho não diz em que idioma estão os textos. Informe o idioma, ou ponha (pt), (es) ou (en) no cabeçalho.',
    needsName: 'Um produto novo precisa do nome em português, na coluna productName (pt).',
    waitsInStudio: 'O produto já tem estes valores, mas em um rascunho. Publique-o no Studio.',
    required: 'O valor é obrigatório.',
    repeatedSku: (row: number) => `O mesmo sku está na linha ${row}.`,
    sharedSku: (ids: string) => `Mais de um produto tem este sku (${ids}). Corrija-os no Studio.`,
    archived: 'O produto com este sku está arquivado. Restaure-o no Studio.',
    brokenCell: (value: string) => `A célula contém o erro ${value}.`,
    uncalculated:
      'A fórmula foi salva sem o resultado. Abra o arquivo em um editor de planilhas e salve-o.',
    lostLetters: (value: string) =>
      `“${value}” perdeu letras ao ser salvo. Salve o original como XLSX.`,
    becameDate: (value: string) =>
      `“${value}” virou uma data na planilha. Formate a coluna como texto e digite de novo.`,
    becameNumber: (value: string) =>
      `“${value}” foi arredondado pela planilha. Formate a coluna como texto e digite de novo.`,
    casShape: (value: string) => `“${value}” não é um número CAS, como 9004-32-4.`,
    casDigit: (value: string, digit: number) =>
      `O dígito verificador do CAS ${value} não confere: os demais dígitos dão ${digit}.`,
    pH: (value: string) =>
      `“${value}” não é uma faixa de pH entre 0 e 14, do menor ao maior, como 4-8.`,
    useLevel: (value: string) =>
      `“${value}” não é uma faixa entre 0 e 100%, do menor ao maior, como 0,5-2%.`,
    noLetters: (value: string) => `“${value}” não tem letras, e não pode ser um nome.`,
    unitsRow: 'A linha traz unidades, e não um produto. Foi ignorada.',
    totalsRow: 'A linha traz totais, e não um produto. Foi ignorada.',
    addressTaken: (path: string, sku: string) => `${path} já é o endereço de ${sku}.`,
    months: (value: string) => `“${value}” não é um número inteiro de meses.`,
    choice: (value: string, allowed: string) => `“${value}” não é um destes: ${allowed}.`,
    tooLong: (limit: number) => `O texto passa de ${limit} caracteres.`,
    rule: (rule: string) => `O modelo de conteúdo recusa o valor. ${rule}`,
    taken: (value: string) => `Outro produto já usa “${value}”.`,
  },
  es: {
    tooLarge: (megabytes) => `El archivo supera los ${megabytes} MB. Divídalo.`,
    tooManyRows: (rows, columns) =>
      `El archivo supera las ${rows} filas o ${columns} columnas. Divídalo.`,
    encoding:
      'El texto no está en UTF-8, UTF-16 ni Windows-1252, y perdería letras. Guarde el archivo como XLSX.',
    empty: 'El archivo está vacío.',
    otherFormat: (format) =>
      `El archivo es ${format}. Guárdelo como XLSX sin contraseña, o como CSV.`,
    damaged: (cause) => `El libro está dañado (${cause}). Guárdelo de nuevo.`,
    noHeader: (first) =>
      `Ninguna fila tiene las columnas sku y productName. La primera es: ${first}`,
    noProducts: 'No hay productos debajo del encabezado.',
    quotes: 'Hay comillas que abren y no cierran. Dentro de un texto, escríbalas dobles.',
    skippedSheet: 'Esta hoja no tiene las columnas sku y productName, y se omitió.',
    unknownColumn: 'La columna no es un campo de producto, y se omitió.',
    studioColumn: 'Este campo solo se edita en el Studio; la columna se omitió.',
    repeatedColumn: (other) =>
      `La columna repite “${other}”. Quite una, o dele un idioma, como (es).`,
    notTranslated: 'Este campo es igual en todos los idiomas. Quite el idioma del encabezado.',
    noColumn: (value) =>
      `“${value}” no está bajo ningún encabezado. Un valor que contiene el separador necesita comillas.`,
    whichLanguage:
      'El encabezado no dice en qué idioma están los textos. Indique el idioma, o ponga (pt), (es) o (en) en el encabezado.',
    needsName: 'Un producto nuevo necesita su nombre en portugués, en la columna productName (pt).',
    waitsInStudio:
      'El producto ya tiene estos valores, pero en un borrador. Publíquelo en el Studio.',
    required: 'El valor es obligatorio.',
    repeatedSku: (row) => `El mismo sku está en la fila ${row}.`,
    sharedSku: (ids) => `Más de un producto tiene este sku (${ids}). Corríjalos en el Studio.`,
    archived: 'El producto con este sku está archivado. Restáurelo en el Studio.',
    brokenCell: (value) => `La celda contiene el error ${value}.`,
    uncalculated:
      'La fórmula se guardó sin su resultado. Abra el archivo en una hoja de cálculo y guárdelo.',
    lostLetters: (value) => `“${value}” perdió letras al guardarse. Guarde el original como XLSX.`,
    becameDate: (value) =>
      `“${value}” se convirtió en fecha en la hoja. Dé formato de texto a la columna y escríbalo de nuevo.`,
    becameNumber: (value) =>
      `La hoja redondeó “${value}”. Dé formato de texto a la columna y escríbalo de nuevo.`,
    casShape: (value) => `“${value}” no es un número CAS, como 9004-32-4.`,
    casDigit: (value, digit) =>
      `El dígito de control del CAS ${value} no coincide: los demás dígitos dan ${digit}.`,
    pH: (value) => `“${value}” no es un rango de pH entre 0 y 14, de menor a mayor, como 4-8.`,
    useLevel: (value) => `“${value}” no es un rango entre 0 y 100%, de menor a mayor, como 0,5-2%.`,
    noLetters: (value) => `“${value}” no tiene letras, y no puede ser un nombre.`,
    unitsRow: 'La fila trae unidades, no un producto. Se omitió.',
    totalsRow: 'La fila trae totales, no un producto. Se omitió.',
    addressTaken: (path, sku) => `${path} ya es la dirección de ${sku}.`,
    months: (value) => `“${value}” no es un número entero de meses.`,
    choice: (value, allowed) => `“${value}” no es uno de estos: ${allowed}.`,
    tooLong: (limit) => `El texto supera los ${limit} caracteres.`,
    rule: (rule) => `El modelo de contenido rechaza el valor. ${rule}`,
    taken: (value) => `Otro producto ya usa “${value}”.`,
  },
  en: {
    tooLarge: (megabytes) => `The file is over ${megabytes} MB. Split it.`,
    tooManyRows: (rows, columns) =>
      `The file has over ${rows} rows or ${columns} columns. Split it.`,
    encoding:
      'The text is not UTF-8, UTF-16 or Windows-1252, and would lose letters. Save the file as XLSX.',
    empty: 'The file is empty.',
    otherFormat: (format) => `The file is ${format}. Save it as XLSX with no password, or as CSV.`,
    damaged: (cause) => `The workbook is damaged (${cause}). Save it again.`,
    noHeader: (first) => `No row has both the columns sku and productName. The first is: ${first}`,
    noProducts: 'There are no products under the header.',
    quotes: 'A quotation mark opens and never closes. Inside a text, write it twice.',
    skippedSheet: 'This sheet lacks the columns sku and productName, and was ignored.',
    unknownColumn: 'The column is no field of a product, and was ignored.',
    studioColumn: 'This field is edited only in the Studio, so the column was ignored.',
    repeatedColumn: (other) =>
      `The column repeats "${other}". Remove one, or give it a language, such as (es).`,
    notTranslated: 'This field is the same in every language. Take the language out of the header.',
    noColumn: (value) =>
      `"${value}" is under no header. A value that holds the separator needs quotation marks.`,
    whichLanguage:
      'The header does not say which language its texts are in. Give the language, or add (pt), (es) or (en) to the header.',
    needsName: 'A new product needs its Portuguese name, in the column productName (pt).',
    waitsInStudio:
      'The product has these values already, but in a draft. Publish it in the Studio.',
    required: 'The value is required.',
    repeatedSku: (row) => `Row ${row} has the same sku.`,
    sharedSku: (ids) => `Several products have this sku (${ids}). Correct them in the Studio.`,
    archived: 'The product with this sku is archived. Restore it in the Studio.',
    brokenCell: (value) => `The cell holds the error ${value}.`,
    uncalculated:
      'The formula was saved without its result. Open the file in a spreadsheet program and save it.',
    lostLetters: (value) => `"${value}" lost letters when it was saved. Save the original as XLSX.`,
    becameDate: (value) =>
      `The spreadsheet turned "${value}" into a date. Format the column as text and type it again.`,
    becameNumber: (value) =>
      `The spreadsheet rounded "${value}". Format the column as text and type it again.`,
    casShape: (value) => `"${value}" is not a CAS number, such as 9004-32-4.`,
    casDigit: (value, digit) =>
      `CAS ${value} fails its check digit: the other digits give ${digit}.`,
    pH: (value) =>
      `"${value}" is not a range on the pH scale of 0 to 14, from low to high, such as 4-8.`,
    useLevel: (value) =>
      `"${value}" is not a range between 0 and 100%, from low to high, such as 0.5-2%.`,
    noLetters: (value) => `"${value}" has no letters, so it cannot be a name.`,
    unitsRow: 'The row holds units, not a product, and was skipped.',
    totalsRow: 'The row holds totals, not a product, and was skipped.',
    addressTaken: (path, sku) => `${path} is already the address of ${sku}.`,
    months: (value) => `"${value}" is not a whole number of months.`,
    choice: (value, allowed) => `"${value}" is not one of: ${allowed}.`,
    tooLong: (limit) => `The text is over ${limit} characters.`,
    rule: (rule) => `The content model refuses the value. ${rule}`,
    taken: (value) => `Another product already uses "${value}".`,
  },
});

/** Words a cause once the reader's language is known. */
export type Cause = (texts: (typeof causes)['en']) => string;

export interface Place {
  /** Only in a workbook of several sheets. */
  sheet?: string;
  /** As a spreadsheet numbers it, from 1. */
  row?: number;
  /** The header, as the file has it. */
  column?: string;
}

export interface Finding extends Place {
  reason: Cause;
}

/** A file or a cell that cannot be read. */
export class Unreadable extends Error {
  constructor(
    readonly reason: Cause,
    readonly place: Place = {},
  ) {
    super(reason(causes.en));
  }
}
