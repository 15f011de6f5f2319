import { attachDeposit } from '@/components/forms/behaviour/deposit';
import { attachSubmission } from '@/components/forms/behaviour/submission';
import type { FormName, FormSettings } from '@/lib/forms/settings';

declare const FORM: FormName;
declare const SETTINGS: FormSettings;
declare const TAKES_DEPOSIT: boolean;

attachSubmission(FORM, SETTINGS);
// A constant, so every other page's script leaves this out.
if (TAKES_DEPOSIT) attachDeposit(SETTINGS.payment);
