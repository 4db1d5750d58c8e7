import type { ComponentProps, ReactNode } from 'react';
import type { EditTags } from '../../engine/edit-tags';
import type { FormTexts } from '../../engine/form-texts';
import type { Question, QuestionKind } from '../../shared/forms/definition';
import styles from './form.module.css';
import { inputName } from './reading';

/** What only the server, or a preview, can make of a field's entry. */
export interface Extras {
  /** The Markdown that `help` was rendered from. */
  source?: string;
  help: ReactNode;
  labelTags: EditTags;
}

interface Props {
  question: Question;
  /** Of its input, or of the first of them. */
  id: string;
  problem?: string;
  extras?: Extras;
  texts: FormTexts;
}

/** A longer choice is a menu. So is an optional one, since a radio button cannot be cleared. */
const mostRadios = 5;

const inputs: Partial<Record<QuestionKind, ComponentProps<'input'>>> = {
  name: { autoComplete: 'name' },
  // As text, since browsers rewrite the accented domain of an email input.
  email: { inputMode: 'email', autoComplete: 'email', autoCapitalize: 'none', spellCheck: false },
  phone: { type: 'tel', autoComplete: 'tel' },
  date: { type: 'date', max: '9999-12-31' },
};

export function QuestionField({ question, id, problem, extras, texts }: Props): ReactNode {
  const { kind, label, help, isRequired, options, min = -1 } = question;
  const describedBy = [help && `${id}-help`, problem && `${id}-problem`].filter(Boolean).join(' ');
  const state = { 'aria-describedby': describedBy || undefined };
  const input = { id, name: inputName(question), 'aria-invalid': problem ? true : undefined };
  const control = { ...input, ...state, required: isRequired };
  const caption = (
    <span {...extras?.labelTags}>
      {label}
      {!isRequired && kind !== 'checkbox' && <small> ({texts.formOptional})</small>}
    </span>
  );
  const notes = (
    <>
      {help && (
        <div id={`${id}-help`} className={styles.help}>
          {extras?.source === help ? extras.help : help}
        </div>
      )}
      {problem && (
        <p id={`${id}-problem`} className={styles.problem}>
          {problem}
        </p>
      )}
    </>
  );

  if (kind === 'checkbox') {
    return (
      <div className={styles.checkbox}>
        <label className={styles.option}>
          <input type="checkbox" {...control} />
          {caption}
        </label>
        {notes}
      </div>
    );
  }
  if (kind === 'choices' || (kind === 'choice' && isRequired && options.length <= mostRadios)) {
    return (
      <fieldset className={styles.field} {...state}>
        <legend>{caption}</legend>
        {notes}
        <div>
          {options.map((option, index) => (
            <label key={option} className={styles.option}>
              <input
                {...input}
                id={index === 0 ? id : undefined}
                type={kind === 'choice' ? 'radio' : 'checkbox'}
                required={kind === 'choice'}
                value={option}
              />
              {option}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  function entry(): ReactNode {
    if (kind === 'longText') return <textarea rows={6} {...control} />;
    // A phone's keypad for numbers has no minus.
    if (kind === 'number') return <input inputMode={min < 0 ? 'text' : 'decimal'} {...control} />;
    if (kind !== 'choice') return <input {...inputs[kind]} {...control} />;
    return (
      <select {...control}>
        <option value="">{texts.formChoose}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div className={styles.field} data-kind={kind}>
      <label htmlFor={id}>{caption}</label>
      {notes}
      {entry()}
    </div>
  );
}
