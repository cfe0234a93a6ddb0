import type { ReadRequest } from '../../schemas/desk.ts';
import { readBankText } from './read-bank-text.ts';

onmessage = ({ data }: MessageEvent<ReadRequest>) => postMessage(readBankText(data));
