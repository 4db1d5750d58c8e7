import { Download } from 'lucide-react';
import { Button, ButtonLink } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { credentialMessages } from '../../features/auth/credentials';
import { Overlay } from '../../features/controls/overlay';
import { PasswordField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { ResultDialog } from '../../features/forms/result-dialog';
import { accountUrl, callAccount, type Outcome } from '../../features/session/call-account';
import { forgetBasket } from '../../features/session/stored-basket';
import { sitePath } from '../../features/site-paths';
import type { Locale } from '../../messages';
import { deletionRequest } from '../../portal/contracts/account-passwords';
import { problems } from '../../portal/contracts/form-rules';
import { messages } from './messages';
import { privacyMessages } from './privacy-messages';
import styles from './profile-form.module.css';
import type { SectionProps } from './save-notice';

interface ErasureProps {
  locale: Locale;
  onOutcome: (outcome: Outcome) => void;
  onClose: () => void;
}

function Erasure({ locale, onOutcome, onClose }: ErasureProps): ReactNode {
  const texts = privacyMessages[locale];
  const form = useZodForm(deletionRequest, { currentPassword: '' });

  async function erase(body: { currentPassword: string }): Promise<void> {
    const outcome = await callAccount('POST /Account/Delete', { body });
    if (outcome.ok) {
      forgetBasket();
      onClose();
    }
    if (outcome.ok || !outcome.errors.currentPassword) return onOutcome(outcome);
    form.setError('currentPassword', { message: problems.wrongPassword }, { shouldFocus: true });
  }

  return (
    <Overlay open title={texts.erase} locale={locale} onClose={onClose}>
      <Form form={form} locale={locale} onSubmit={erase}>
        <p className={styles.warning}>{texts.eraseHint}</p>
        <PasswordField name="currentPassword" label={credentialMessages[locale].currentPassword} />
        <FormActions>
          <Button look="secondary" onClick={onClose}>
            {messages[locale].cancel}
          </Button>
          <SubmitButton className={styles.danger}>{texts.confirm}</SubmitButton>
        </FormActions>
      </Form>
    </Overlay>
  );
}

export function Privacy({ locale }: SectionProps): ReactNode {
  const texts = privacyMessages[locale];
  const [isErasing, setErasing] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();

  async function logOutEverywhere(): Promise<void> {
    const result = await callAccount('POST /Account/LogoutEverywhere', {});
    if (!result.ok) return setOutcome(result);
    forgetBasket();
    location.assign(sitePath('login', locale));
  }

  return (
    <div>
      <div className={styles.right}>
        <p>{texts.exportHint}</p>
        <ButtonLink
          href={accountUrl('GET /Account/Export', {})}
          look="secondary"
          icon={<Download />}
          download
        >
          {texts.export}
        </ButtonLink>
      </div>
      <div className={styles.right}>
        <p>{texts.logOutHint}</p>
        <Button look="secondary" onClick={() => void logOutEverywhere()}>
          {texts.logOut}
        </Button>
      </div>
      <div className={styles.right}>
        <p>{texts.eraseHint}</p>
        <Button look="secondary" onClick={() => setErasing(true)}>
          {texts.erase}
        </Button>
      </div>
      {isErasing && (
        <Erasure locale={locale} onOutcome={setOutcome} onClose={() => setErasing(false)} />
      )}
      <ResultDialog
        {...{ outcome, locale, texts }}
        successHref={sitePath('home', locale)}
        onClose={() => setOutcome(undefined)}
      />
    </div>
  );
}
