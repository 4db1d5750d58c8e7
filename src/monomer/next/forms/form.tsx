import type { ReactNode } from 'react';
import type { Entry } from '../../engine/content/types';
import { editTags } from '../../engine/edit-tags';
import { formTextsOf } from '../../engine/form-texts';
import type { SiteConfig } from '../../engine/site-config';
import { siteTexts } from '../../engine/site-texts';
import { questionsOf } from '../../shared/forms/definition';
import type { Extras } from '../../ui/forms/question-field';
import { Markdown } from '../../ui/markdown';
import LiveForm from './form.island';

interface FieldEntry extends Entry {
  label?: string;
  kind?: string;
  required?: boolean;
  help?: string;
  options: string[];
  min?: number;
  max?: number;
}

interface FormEntry extends Entry {
  title?: string;
  questions: FieldEntry[];
  submitLabel?: string;
  successText?: string;
}

interface Props {
  of: FormEntry;
  locale: string;
  config: Pick<SiteConfig, 'locales'>;
  className?: string;
}

function extrasOf(field: FieldEntry): Extras {
  const help = <Markdown of={field} field="help" />;
  return { source: field.help, help, labelTags: editTags(field, 'label') };
}

/** A form that an editor built. With no field it renders nothing. */
export function Form({ of: form, locale, config, className }: Props): ReactNode {
  const questions = questionsOf(form.questions);
  if (questions.length === 0) return null;
  const { id, editLocale } = form.sys;
  const texts = formTextsOf(siteTexts(locale, config));
  return (
    <LiveForm
      {...{ id, locale, questions, className }}
      name={form.title}
      extras={Object.fromEntries(form.questions.map((field) => [field.sys.id, extrasOf(field)]))}
      texts={{ ...texts, formSend: form.submitLabel ?? texts.formSend }}
      success={form.successText && <Markdown of={form} field="successText" />}
      isPreview={editLocale !== undefined || /^sample-\d+$/.test(id)}
    />
  );
}
