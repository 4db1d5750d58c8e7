/** The content type of migration records, which are no editor's content. */
export const ledgerType = 'monomerMigration';
