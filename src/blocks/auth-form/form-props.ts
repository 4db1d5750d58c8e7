import type { FormTexts } from '../../features/forms/form-texts';
import type { Locale } from '../kit';

export interface AuthFormProps {
  locale: Locale;
  entry: FormTexts;
  /** The gallery's form stays where it is, whoever is signed in. */
  isSample: boolean;
}
