// `monomer/shared`: small tools that need no React, Next or database.
export { readBlob, TooLargeError } from '../shared/body';
export { contentLimits } from '../shared/content-limits';
export { contentTypeSchema, type Field } from '../shared/content-type';
export { counted } from '../shared/counted';
export { csvLines, csvMark, type CsvCell } from '../shared/csv';
export { fold } from '../shared/fold';
export { truncate } from '../shared/truncate';
export { messageOf, UserError } from '../shared/user-error';
export { valueBreaches } from '../shared/values/rules';
