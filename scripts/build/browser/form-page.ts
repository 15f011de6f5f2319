import { attachDeposit } from '@/components/forms/behaviour/deposit';
import { attachSubmission } from '@/components/forms/behaviour/submission';
import type { FormName, FormSettings } from '@/lib/forms/settings';

declare const FORM: FormName;
declare const SETTINGS: FormSettings;

attachSubmission(FORM, SETTINGS);
// FORM is a constant, so the enquiry's script leaves this out.
if (FORM === 'application') attachDeposit(SETTINGS.payment);
