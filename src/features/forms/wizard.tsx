'use client';

import { Button, lookClass } from 'monomer/ui';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { get, type FieldValues, type Path } from 'react-hook-form';
import { DraftKeeper, type Draft } from './draft';
import { Form, type FormProps } from './form';
import { formMessages } from './messages';
import { FormActions, SubmitButton } from './parts';
import styles from './wizard.module.css';

export interface Step<Values extends FieldValues> {
  title: string;
  /** These must be valid before the next step. */
  fields: readonly Path<Values>[];
  content: ReactNode;
  backLabel?: string;
  /** On the last step, the label of the button that sends. */
  nextLabel?: string;
}

interface Props<Values extends FieldValues> extends Omit<
  FormProps<Values>,
  'children' | 'onAdvance' | 'onInvalid'
> {
  steps: readonly Step<Values>[];
  busyLabel?: string;
  /** Keeps the answers and the step through Back and a reload, until `forgetDraft`. */
  draft?: Draft;
  headingTag?: 'h2' | 'h3';
}

/** A form in steps. All stay mounted, so their values do. A new `key` starts it again. */
export function Wizard<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { steps, busyLabel, draft, headingTag: Heading = 'h2', ...formProps } = props;
  const { form, locale } = formProps;
  const texts = formMessages[locale];
  const [index, setIndex] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const step = steps[index];
  const isLast = index === steps.length - 1;

  function goTo(next: number): void {
    flushSync(() => setIndex(next));
    heading.current?.focus();
  }

  async function advance(): Promise<void> {
    if (await form.trigger(step?.fields ?? [], { shouldFocus: true })) goTo(index + 1);
  }

  /** A later answer can spoil an earlier one, whose error would then be out of sight. */
  function showFirstError(errors: object): void {
    const first = steps.findIndex(({ fields }) =>
      fields.some((name) => get(errors, name) !== undefined),
    );
    if (first >= 0 && first !== index) goTo(first);
  }

  return (
    <Form {...formProps} onAdvance={isLast ? undefined : advance} onInvalid={showFirstError}>
      <div className={styles.progress} aria-hidden>
        {steps.map((_, place) => (
          <span key={place} data-reached={place <= index || undefined} />
        ))}
      </div>
      <Heading ref={heading} tabIndex={-1} className={styles.heading}>
        <span className={lookClass('eyebrow')}>{texts.step(index + 1, steps.length)}</span>{' '}
        <span className={lookClass('heading')}>{step?.title}</span>
      </Heading>
      {steps.map(({ content }, place) => (
        <div key={place} hidden={place !== index} className={styles.step}>
          {content}
        </div>
      ))}
      <FormActions>
        <Button look="secondary" disabled={index === 0} onClick={() => goTo(index - 1)}>
          {step?.backLabel ?? texts.back}
        </Button>
        {/* The second click of a double click would skip a step, or send the form. */}
        <SubmitButton
          busyLabel={busyLabel}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {step?.nextLabel ?? (isLast ? texts.finish : texts.next)}
        </SubmitButton>
      </FormActions>
      {draft && (
        <DraftKeeper
          draft={draft}
          step={index}
          onRestore={(kept) => setIndex(Math.min(kept, steps.length - 1))}
        />
      )}
    </Form>
  );
}
