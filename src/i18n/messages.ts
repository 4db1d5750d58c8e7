import type { Locale } from '../../codegen/generated/model';

export type { Locale };

/**
 * Interface texts, kept beside the code that shows them. Every language must have the keys of the
 * first, so a missing translation does not compile.
 */
export function defineMessages<Texts>(
  messages: { 'pt-BR': Texts } & Record<Locale, NoInfer<Texts>>,
): Record<Locale, Texts> {
  return messages;
}
