// The inputs keep their own values, so what is typed before the script arrives is not lost.
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { FormTexts } from '../../engine/form-texts';
import { isEmpty } from '../../shared/forms/answers';
import type { Question } from '../../shared/forms/definition';
import { honeypotField } from '../../shared/forms/limits';
import { buttonClass } from '../button';
import { classNames } from '../class-names';
import { Courier, type Delivery } from './courier';
import styles from './form.module.css';
import { Honeypot } from './honeypot';
import { QuestionField, type Extras } from './question-field';
import { answerIn, problemsIn } from './reading';

interface Props {
  id: string;
  locale: string;
  name?: string;
  questions: Question[];
  extras: Record<string, Extras>;
  texts: FormTexts;
  success: ReactNode;
  /** A draft or a sample checks its answers, and sends nothing. */
  isPreview: boolean;
  className?: string;
}

/** What the last press of the button came to. Each is a new object, which takes the focus. */
type Result = Delivery | { is: 'invalid' | 'empty' };

function noticeOf(result: Result, texts: FormTexts): string {
  if (result.is === 'throttled') return texts.formTooMany.replace('{number}', `${result.minutes}`);
  const notices = {
    sent: texts.formSent,
    invalid: texts.formProblems,
    empty: texts.formEmpty,
    changed: texts.formChanged,
    closed: texts.formClosed,
    failed: texts.formFailed,
  };
  return notices[result.is];
}

export default function LiveForm(props: Props): ReactNode {
  const { id, locale, name, extras, texts, success, className } = props;
  // A preview of the whole site renders the public page's own entries.
  const isPreview =
    props.isPreview ||
    (typeof location !== 'undefined' && location.pathname.startsWith('/preview/'));
  const prefix = useId();
  const [courier] = useState(() => new Courier(id, locale));
  const [newer, setNewer] = useState<Question[]>();
  const [problems, setProblems] = useState<ReadonlyMap<string, string>>(new Map());
  const [summary, setSummary] = useState(problems);
  const [result, setResult] = useState<Result>();
  const [isSending, setSending] = useState(false);
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [result]);
  const questions = newer ?? props.questions;

  async function submit(form: HTMLFormElement): Promise<void> {
    const found = problemsIn(form, questions, texts, locale);
    setProblems(found);
    setSummary(found);
    if (found.size > 0) return setResult({ is: 'invalid' });
    const data = new FormData(form);
    const answers = Object.fromEntries(questions.map((each) => [each.id, answerIn(data, each)]));
    if (Object.values(answers).every(isEmpty)) return setResult({ is: 'empty' });
    if (isPreview) return setResult({ is: 'sent' });

    setResult(undefined);
    setSending(true);
    const trap = data.get(honeypotField);
    const delivery = await courier.send({
      questions,
      answers,
      trap: typeof trap === 'string' ? trap : '',
    });
    if (delivery.is === 'changed') setNewer(delivery.questions);
    setSending(false);
    setResult(delivery);
  }

  /** A problem goes once it is mended. A new one waits for the button, and interrupts no typing. */
  function recheck(form: HTMLFormElement): void {
    if (problems.size === 0) return;
    const found = problemsIn(form, questions, texts, locale);
    setProblems(new Map([...problems].filter(([key]) => found.has(key))));
  }

  const isSent = result?.is === 'sent';
  const thanks = isSent && (
    <div
      ref={notice}
      tabIndex={-1}
      role="status"
      className={classNames(styles.sent, !isPreview && className)}
    >
      {success ?? <p>{texts.formSent}</p>}
      {isPreview && <p className={styles.help}>{texts.formPreview}</p>}
    </div>
  );
  // An editor goes on working on the fields.
  if (isSent && !isPreview) return thanks;

  return (
    <form
      noValidate
      // A form of this method sends nothing by itself, and `EarlyInput` repeats the press.
      method="dialog"
      aria-label={name}
      className={classNames(styles.form, className)}
      onFocus={() => isPreview || courier.prepare()}
      onChange={({ currentTarget }) => recheck(currentTarget)}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSending) void submit(event.currentTarget);
      }}
    >
      {thanks}
      {result && !isSent && (
        <div ref={notice} tabIndex={-1} role="alert" className={styles.notice}>
          <p>{noticeOf(result, texts)}</p>
          {summary.size > 0 && (
            <ul>
              {questions
                .filter((question) => summary.has(question.id))
                .map((question) => (
                  <li key={question.id}>
                    <a
                      href={`#${prefix}${question.id}`}
                      onClick={(event) => {
                        event.preventDefault();
                        const input = document.getElementById(prefix + question.id);
                        input?.focus({ preventScroll: true });
                        input?.scrollIntoView({ block: 'center' });
                      }}
                    >
                      {question.label}
                    </a>
                    : {summary.get(question.id)}
                  </li>
                ))}
            </ul>
          )}
        </div>
      )}
      {questions.map((question) => (
        <QuestionField
          key={question.id}
          id={prefix + question.id}
          question={question}
          problem={problems.get(question.id)}
          extras={extras[question.id]}
          texts={texts}
        />
      ))}
      <Honeypot />
      <noscript>{texts.formNeedsScript}</noscript>
      <button className={buttonClass('primary')} aria-disabled={isSending}>
        <span aria-live="polite">{isSending ? texts.formSending : texts.formSend}</span>
      </button>
    </form>
  );
}
