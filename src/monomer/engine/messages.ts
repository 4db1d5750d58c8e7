/** Takes a text in every locale. Each must have the keys of the default locale's. */
export type DefineMessages<Locales extends readonly [string, ...string[]]> = <Texts>(
  messages: Record<Locales[0], Texts> & Record<Locales[number], NoInfer<Texts>>,
) => Record<Locales[number], Texts>;

/**
 * Makes a site's `defineMessages`, for interface texts that stand beside the code that shows them.
 * A locale that lacks its texts is a compile error, and runs on the default locale's meanwhile.
 */
export function messagesIn<const Locales extends readonly [string, ...string[]]>(
  locales: Locales,
): DefineMessages<Locales> {
  const standard: Locales[0] = locales[0];
  return (messages) => ({
    ...Object.fromEntries(locales.map((code) => [code, messages[standard]])),
    ...messages,
  });
}
