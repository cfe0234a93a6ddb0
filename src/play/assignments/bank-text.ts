import type { BankText } from '../../../schemas/desk.ts';
import { isText, shaped } from '../../storage/checks.ts';

export const isBankText = shaped<BankText>({ name: isText, text: isText });
